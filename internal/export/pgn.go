package export

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/reader"
)

var (
	roster = sync.OnceValue(func() (tags []entry) {
		for _, tag := range movetext.Roster {
			tags = append(tags, entry{name: tag[0], value: []byte(tag[1])})
		}
		return tags
	})
	chess960Tag, setUpTag = entry{name: "Variant", value: []byte("Chess960")}, entry{name: "SetUp", value: []byte("1")}
)

// PGN writes a game that starts from the position, and an empty line after it.
var PGN = &Dialect{
	spell: spellPGN, Kept: (*reader.Record).Tags,
	renamed: map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes", "game_url": "GameUrl"},
}

func spellPGN(dst []byte, d *Draft) []byte {
	site := d.service()
	if site != nil && d.KeepsTags {
		d.addTagsOf(site)
	}
	d.placeOpening()
	d.addGoal(goalNames{"Stipulation", "Goal", "SolutionCount"}, !d.Bare)
	tags := append(d.entries[:0], roster()...)
	for i := range d.extras {
		d.fillRoster(tags, &d.extras[i])
	}
	result := &tags[len(tags)-1]
	var mark string
	result.value, mark = d.resultTag(result.value, site)
	if d.game.Chess960() {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range d.withExtras(append(tags, setUpTag, entry{name: "FEN", value: d.game.FEN()})) {
		dst = appendTag(dst, tag.name, tag.value)
	}
	dst = append(dst, '\n')
	start := len(dst)
	if !d.Bare {
		dst = d.game.AppendMovetext(dst)
	}
	return append(EndGame(dst, start, mark), '\n', '\n')
}

// service returns the one that has exported the record's game, or nil.
func (d *Draft) service() *service.Service {
	if mayBeOfGame := d.record.AmongGames || d.record.FromPGN() || d.game.IsLaterPly(); !mayBeOfGame {
		return nil
	}
	return service.Of(d.record)
}

// addTagsOf adds those that the draft lacks. An object, such as the field white of Chess.com, does not stand for its tag.
func (d *Draft) addTagsOf(site *service.Service) {
	for name, value := range site.Tags(d.record) {
		isGiven := slices.ContainsFunc(d.extras, func(extra entry) bool {
			standsForIt := extra.openingTag() == "" && !bytes.HasPrefix(extra.value, []byte{'{'})
			return extra.name == name || strings.EqualFold(extra.name, name) && standsForIt
		})
		if !isGiven {
			d.extras = append(d.extras, entry{name: name, value: oneLine(value)})
		}
	}
}

// openingTag returns the standard tag for one of our columns of the opening, and "" for any other entry.
func (e *entry) openingTag() string {
	switch {
	case e.field == "" && e.name == "eco":
		return "ECO"
	case e.field == "" && e.name == "opening":
		return "Opening"
	}
	return ""
}

// placeOpening makes our columns of the opening the standard tags. If the game has such a tag, that goes first and so keeps its name.
func (d *Draft) placeOpening() {
	for i := range d.extras {
		ours := &d.extras[i]
		tag := ours.openingTag()
		if tag == "" {
			continue
		}
		if later := entryNamed(d.extras[i+1:], tag); later != nil {
			*ours, *later = *later, *ours
		} else if entryNamed(d.extras[:i], tag) == nil {
			ours.name = tag
		}
	}
}

// appendTag appends one line of PGN. The value must be of one line.
func appendTag(dst []byte, name string, value []byte) []byte {
	dst = append(append(append(dst, '['), name...), ' ', '"')
	for _, c := range value {
		if c == '"' || c == '\\' {
			dst = append(dst, '\\')
		}
		dst = append(dst, c)
	}
	return append(dst, '"', ']', '\n')
}

// fillRoster gives an extra its place among the seven tags, if it has one in any letter case. An exact name comes first.
func (d *Draft) fillRoster(roster []entry, extra *entry) {
	tag := entryNamed(roster, extra.name)
	if tag == nil {
		return
	}
	name := tag.name
	switch {
	case extra.name != name && slices.ContainsFunc(d.extras, func(other entry) bool { return other.name == name }):
	case name == "Result" && extra.field != "" && !d.takesResult(extra.value):
		extra.name = "GameResult"
	default:
		extra.name, tag.value = name, extra.value
	}
}

// takesResult reports whether a field is the result of the line.
// Beside a puzzle in a table, it may be that of the puzzle's game, or a score.
func (d *Draft) takesResult(value []byte) bool {
	given := movetext.Result(value)
	switch {
	case d.record.FromPGN():
		return true
	case given == "":
		return false
	}
	return given == "*" || d.game.IsWhole() || d.game.Result() == "" || d.game.Result() == given
}

// resultWords ends with the one for a game that goes on.
var resultWords = [...][]byte{[]byte("1-0"), []byte("0-1"), []byte("1/2-1/2"), []byte("*")}

// resultTag returns the Result tag, and the mark that ends the moves. What the input says outweighs what the line ends in.
func (d *Draft) resultTag(given []byte, site *service.Service) (tag []byte, mark string) {
	mark = movetext.Result(given)
	if !d.Bare && !d.game.IsLaterPly() && (mark == "" || mark == "*") {
		mark = cmp.Or(site.Result(d.record), d.record.Result(), mark)
	}
	if !d.Bare && (mark == "" || mark == "*" && !d.record.FromPGN()) {
		mark = d.game.Result()
	}
	i := slices.IndexFunc(resultWords[:], func(word []byte) bool { return string(word) == mark })
	if i < 0 {
		i, mark = len(resultWords)-1, "*"
	}
	if len(given) > 1 && d.record.FromPGN() && movetext.Result(given) == "" { // such as a forfeit
		return given, mark
	}
	return resultWords[i], mark
}
