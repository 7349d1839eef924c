package report

import (
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve"
)

var (
	roster = sync.OnceValue(func() (tags []entry) {
		for _, tag := range movetext.Roster {
			tags = append(tags, entry{tag[0], []byte(tag[1])})
		}
		return tags
	})
	chess960Tag, setUpTag = entry{"Variant", []byte("Chess960")}, entry{"SetUp", []byte("1")}
)

func newPGN(columns []solve.Column, _ Options) layout {
	return newExport(columns, spellPGN, map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes", "game_url": "GameUrl"})
}

func spellPGN(dst []byte, e *exported) []byte {
	tags := append(e.entries[:0], roster()...)
	for _, extra := range e.extras {
		if i := slices.IndexFunc(tags, func(tag entry) bool { return tag.name == extra.name }); i >= 0 {
			tags[i] = extra
		}
	}
	result := &tags[len(tags)-1]
	var mark string
	result.value, mark = e.ResultTag(result.value, !e.bare)
	if e.Chess960() {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range e.withExtras(append(tags, setUpTag, entry{"FEN", e.FEN()})) {
		dst = movetext.AppendTag(dst, tag.name, tag.value)
	}
	dst = append(dst, '\n')
	start := len(dst)
	if !e.bare {
		dst = e.AppendMovetext(dst)
	}
	if !e.bare && len(dst) == start {
		e.warnOfBestMove()
	}
	return append(movetext.EndGame(dst, start, mark), '\n', '\n')
}

// warnOfBestMove is for a game without moves, which would lose the only solution that its record has.
func (e *exported) warnOfBestMove() {
	isKept := slices.ContainsFunc(e.extras, func(extra entry) bool { return extra.name == "bm" || extra.name == "mate_keys" })
	if best, _ := e.record.Field("bm"); len(best.Value) > 0 && !isKept && !e.IsLaterPly() {
		e.warning = "a bm is no line, so its game has no moves; to keep it as a tag, add -c +src.bm"
	}
}
