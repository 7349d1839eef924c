// Package summary owns the account of a run: its totals, as a line for a person and as JSON.
package summary

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// Totals account for every record of a run.
type Totals struct {
	// Read is FilteredOut + Duplicates + Skipped + Written. With --each-ply, and for mine, it counts positions.
	Read          int64 `json:"read"`
	FilteredOut   int64 `json:"filtered_out"`
	Excluded      int64 `json:"excluded"` // those of FilteredOut that --exclude has dropped
	Duplicates    int64 `json:"duplicate"`
	Skipped       int64 `json:"skipped"` // the bad records that got no row
	Written       int64 `json:"written"`
	Bad           int64 `json:"bad"`
	CrossChecked  int64 `json:"cross_checked"`
	Disagreements int64 `json:"disagreements"`
	SetupMove     bool  `json:"setup_move"` // some input's lines start with the opponent's move

	Verdicts *Verdicts `json:"verdicts,omitempty"` // for verify and compare
}

// A Run is the account of a finished run.
type Run struct {
	Version   string   `json:"version"`
	Arguments []string `json:"arguments"`
	Seed      int      `json:"seed"`
	CPULevel  string   `json:"cpu_level"` // avx512, avx2 or portable: it changes the speed and no result
	Totals
	SHA256     string  `json:"sha256,omitempty"` // of the output as stored
	Files      []File  `json:"files,omitempty"`  // in its place, if there is one for each value
	Groups     *int64  `json:"groups,omitempty"` // of count, whose Written are the rows in them
	Seconds    float64 `json:"seconds"`
	ExitStatus int     `json:"exit_status"`
	Unit       string  `json:"-"` // what Read counts, if not "record"
}

// A File is one of several outputs.
type File struct {
	Path   string `json:"path"`
	Rows   int64  `json:"rows"`
	SHA256 string `json:"sha256"`
}

// summaryFormat counts up when a key of the JSON changes its meaning. New keys leave it alone.
const summaryFormat = 1

// WriteJSON writes the summary as one indented object.
func (s Run) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Format int `json:"format"`
		Run
	}{summaryFormat, s})
}

// Line returns the summary in one line.
func (s Run) Line() string {
	written := "written"
	if s.Groups != nil {
		written = "counted in " + number.Counted(*s.Groups, "group")
	}
	read := number.Counted(s.Read, cmp.Or(s.Unit, "record"))
	parts := []string{fmt.Sprintf("%s in %.2fs: %s %s, %s bad", read, s.Seconds, number.Grouped(s.Written), written, number.Grouped(s.Bad))}
	if s.FilteredOut > 0 {
		parts[0] += ", " + number.Grouped(s.FilteredOut) + " filtered out"
	}
	if s.Excluded > 0 {
		parts[0] += " (" + number.Grouped(s.Excluded) + " by --exclude)"
	}
	if s.Duplicates > 0 {
		parts[0] += ", " + number.Counted(s.Duplicates, "duplicate")
	}
	if len(s.Files) > 0 {
		parts = append(parts, ListFiles(s.Files))
	}
	if s.Verdicts != nil {
		parts = append(parts, s.Verdicts.phrases()...)
	}
	parts = append(parts, fmt.Sprintf("cross-checked %s of %s", number.Grouped(s.CrossChecked), number.Grouped(s.Read)))
	if s.Disagreements > 0 {
		parts = append(parts, number.Grouped(s.Disagreements)+" disagreed, which is a bug in puzzlemill")
	}
	if s.SetupMove {
		parts = append(parts, "lines start with a setup move")
	}
	return strings.Join(parts, "; ")
}

// ListFiles counts some files, and names the first few.
func ListFiles(files []File) string {
	const named = 5
	var names []string
	for _, f := range files[:min(len(files), named)] {
		names = append(names, fmt.Sprintf("%s (%s)", f.Path, number.Grouped(f.Rows)))
	}
	if len(files) > named {
		names = append(names, "and more, which --summary lists")
	}
	return number.Counted(int64(len(files)), "file") + ": " + strings.Join(names, ", ")
}
