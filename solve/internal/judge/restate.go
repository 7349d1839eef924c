package judge

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

var lengthWords = []string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// withLength spells another length into the words of a stipulation, in the way that they spell theirs.
func withLength(words string, stated, moves int) string {
	if stated < len(lengthWords) {
		if at := strings.LastIndex(strings.ToLower(words), lengthWords[stated]); at >= 0 && len(strings.ToLower(words)) == len(words) {
			old, word := words[at:][:len(lengthWords[stated])], lengthWords[moves]
			if old == strings.ToUpper(old) {
				word = strings.ToUpper(word)
			} else if old != strings.ToLower(old) {
				word = strings.ToUpper(word[:1]) + word[1:]
			}
			return words[:at] + word + words[at+len(old):]
		}
	}
	return strings.Replace(words, strconv.Itoa(stated), strconv.Itoa(moves), 1)
}

var lengthTheme = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bmateIn(\d)\b`) })

// A heading is the parts of a game that may state a length.
type heading struct {
	tags     []byte
	comments [][]byte
	changes  []string
}

// mayRestate refuses a length that would have to change, and may be the record's serial number.
// Beside words that give the same length, such a number may just as well repeat them.
func (t *trial) mayRestate(moves int) error {
	for _, s := range t.SerialNumbers() {
		isStated := slices.ContainsFunc(t.Statements(), func(other analysis.Statement) bool { return other.Least == s.Least })
		if moves > 0 && s.Least > moves && isStated {
			return fmt.Errorf("%s, which may be a serial number", s)
		}
	}
	return nil
}

// restate returns the heading with each stated length that is greater than the true one put right.
func (t *trial) restate(h heading, moves int) heading {
	if moves == 0 {
		return h
	}
	h.comments = slices.Clone(h.comments)
	for _, s := range t.Statements() {
		if s.Least > moves && !s.IsLoose {
			h.replace(s.Source, s.Text, withLength(s.Text, s.Least, moves))
		}
	}
	for _, theme := range lengthTheme().FindAllStringSubmatch(string(t.Record.Themes()), -1) {
		if stated, _ := strconv.Atoi(theme[1]); stated > moves {
			h.replace("a theme", theme[0], withLength(theme[0], stated, moves))
		}
	}
	if stated, _ := number.Signed(t.field("dm")); stated > moves {
		t.setTag(&h, "dm", strconv.Itoa(moves))
	}
	mateIn, _ := t.bm()
	if stated, _ := number.Signed(mateIn); stated > moves {
		t.setTag(&h, "bm", "#"+strconv.Itoa(moves))
	}
	return h
}

// restateKeys leaves only best moves in the tag bm. If it has none, it gets that of the mended line, or else the first.
func (t *trial) restateKeys(h *heading, e *editor, line []*written) {
	_, given := t.bm()
	if len(given) == 0 || e.solution.proof == nil || !e.solution.solverMoves() {
		return
	}
	best := e.best(e.solution.proof)
	named, illegal := t.Position.ParseMoves(given)
	right := slices.DeleteFunc(slices.Clone(named), func(m rules.Move) bool { return !slices.Contains(best, m) })
	switch {
	case len(best) == 0 || illegal == nil && len(right) == len(named):
		return
	case len(right) > 0:
	case len(line) > 0 && slices.Contains(best, line[0].move):
		right = append(right, line[0].move)
	default:
		right = best[:1]
	}
	var names []string
	for _, m := range right {
		names = append(names, t.Position.SAN(m))
	}
	t.setTag(h, "bm", strings.Join(names, " "))
}

// restateLine changes a tag that repeats the old main line, as one from a table's column does.
func (t *trial) restateLine(h *heading, start rules.Position, line []rules.Move, end *rules.Position) {
	if slices.Equal(line, t.Played) && t.Illegal == nil {
		return
	}
	for _, name := range []string{"Solution", "Moves", "pv"} {
		p := start
		if given, _ := p.PlayLine(movetext.Words(t.field(name))); len(given) > 0 && slices.Equal(given, t.Played) {
			t.setTag(h, name, string(start.AppendSANLine(nil, line, end.Status())))
		}
	}
}

// restateResult returns the result for a main line that now ends in a position. One that only told how the old line ended follows the new.
func (t *trial) restateResult(h *heading, end *rules.Position) string {
	result := cmp.Or(movetext.FinalResult(t.Record.Solution), movetext.Result([]byte(t.Record.Result())), "*")
	if ending := analysis.ResultOf(end.Status(), end.Turn()); ending != "" && result == t.Result() {
		t.setTag(h, "Result", ending)
		return ending
	}
	return result
}

// setTag changes the value of a tag, if the record has one.
func (t *trial) setTag(h *heading, name, right string) {
	if tag, _ := t.Record.Field(name); len(tag.Given()) > 0 && string(tag.Given()) != right {
		h.replace(string(tag.Name), string(tag.Given()), right)
	}
}

// replace changes words where they first stand: in the tag of that name, else in an opening comment, else in any tag.
func (h *heading) replace(source, old, right string) {
	tag := bytes.Index(h.tags, []byte("["+source+" "))
	comment := slices.IndexFunc(h.comments, func(text []byte) bool { return bytes.Contains(text, []byte(old)) })
	if tag < 0 && comment >= 0 {
		h.comments[comment] = bytes.Replace(h.comments[comment], []byte(old), []byte(right), 1)
	} else {
		from := 0
		if tag >= 0 {
			from = tag + len("["+source)
		}
		h.tags = slices.Concat(h.tags[:from], bytes.Replace(h.tags[from:], []byte(old), []byte(right), 1))
	}
	h.changes = append(h.changes, fmt.Sprintf("%s said %q, and now says %q", source, old, right))
}
