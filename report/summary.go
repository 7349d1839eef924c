package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Totals account for every record of a run.
type Totals struct {
	// Read is FilteredOut + Duplicates + Skipped + Written. With --each-ply it counts positions.
	Read          int64 `json:"read"`
	FilteredOut   int64 `json:"filtered_out"`
	Duplicates    int64 `json:"duplicate"`
	Skipped       int64 `json:"skipped"` // the bad records that got no row
	Written       int64 `json:"written"`
	Bad           int64 `json:"bad"`
	CrossChecked  int64 `json:"cross_checked"`
	Disagreements int64 `json:"disagreements"`
	SetupMove     bool  `json:"setup_move"` // some input's lines start with the opponent's move

	Verdicts *Verdicts `json:"verdicts,omitempty"` // for verify and compare
}

// A Summary is the account of a finished run.
type Summary struct {
	Version   string   `json:"version"`
	Arguments []string `json:"arguments"`
	Seed      int      `json:"seed"`
	Totals
	SHA256     string  `json:"sha256,omitempty"` // of the output as stored
	Seconds    float64 `json:"seconds"`
	ExitStatus int     `json:"exit_status"`
}

// summaryFormat counts up when a key of the JSON changes its meaning. New keys leave it alone.
const summaryFormat = 1

// WriteJSON writes the summary as one indented object.
func (s Summary) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Format int `json:"format"`
		Summary
	}{summaryFormat, s})
}

// Line returns the summary in one line.
func (s Summary) Line() string {
	parts := []string{fmt.Sprintf("%s in %.2fs: %s written, %s bad", counted(s.Read, "record"), s.Seconds, grouped(s.Written), grouped(s.Bad))}
	if s.FilteredOut > 0 {
		parts[0] += ", " + grouped(s.FilteredOut) + " filtered out"
	}
	if s.Duplicates > 0 {
		parts[0] += ", " + counted(s.Duplicates, "duplicate")
	}
	if s.Verdicts != nil {
		parts = append(parts, s.Verdicts.phrases()...)
	}
	parts = append(parts, fmt.Sprintf("cross-checked %s of %s", grouped(s.CrossChecked), grouped(s.Read)))
	if s.Disagreements > 0 {
		parts = append(parts, grouped(s.Disagreements)+" disagreed, which is a bug in puzzlemill")
	}
	if s.SetupMove {
		parts = append(parts, "lines start with a setup move")
	}
	return strings.Join(parts, "; ")
}

func counted(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return grouped(n) + " " + noun + "s"
}

// grouped writes a count as 1,234,567.
func grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
