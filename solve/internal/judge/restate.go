package judge

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

var lengthTheme = regexp.MustCompile(`(?i)\bmateIn(\d)\b`)

// A heading is the parts of a game that may state a length.
type heading struct {
	tags     []byte
	comments [][]byte
	changes  []string
}

// restate returns the heading with each stated length that is greater than the true one put right.
func (t *trial) restate(h heading, moves int) heading {
	if moves == 0 {
		return h
	}
	h.comments = slices.Clone(h.comments)
	for _, s := range t.Statements() {
		if s.Least > moves {
			h.replace(s.Source, s.Text, withLength(s.Text, s.Least, moves))
		}
	}
	for _, theme := range lengthTheme.FindAllStringSubmatch(string(t.Record.Themes()), -1) {
		if stated, _ := strconv.Atoi(theme[1]); stated > moves {
			h.replace("a theme", theme[0], withLength(theme[0], stated, moves))
		}
	}
	return h
}

// replace changes words where they first stand: in the tag of that name, else in an opening comment, else in any tag.
func (h *heading) replace(source, old, right string) {
	tag := bytes.Index(h.tags, []byte("["+source+" "))
	comment := slices.IndexFunc(h.comments, func(text []byte) bool { return bytes.Contains(text, []byte(old)) })
	if tag < 0 && comment >= 0 {
		h.comments[comment] = bytes.Replace(h.comments[comment], []byte(old), []byte(right), 1)
	} else {
		from := max(tag, 0)
		h.tags = slices.Concat(h.tags[:from], bytes.Replace(h.tags[from:], []byte(old), []byte(right), 1))
	}
	h.changes = append(h.changes, fmt.Sprintf("%s said %q, and now says %q", source, old, right))
}
