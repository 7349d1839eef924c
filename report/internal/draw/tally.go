package draw

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/puzzlemill/puzzlemill/internal/base/printable"
)

// A Tally is a table of groups, each with a bar for its size.
type Tally struct {
	Title   string
	Columns []Heading
	Groups  []Group
	largest int64
}

// A Heading is that of a column.
type Heading struct {
	Name     string
	IsNumber bool
}

// A Group is one row.
type Group struct {
	Cells []string
	Size  int64
}

// Add adds a row.
func (t *Tally) Add(g Group) { t.Groups, t.largest = append(t.Groups, g), max(t.largest, g.Size) }

// Percent returns the length of a group's bar.
func (t *Tally) Percent(g Group) float64 { return 100 * float64(g.Size) / float64(max(t.largest, 1)) }

// WritePage writes one HTML file.
func (t *Tally) WritePage(out io.Writer) error { return templates().ExecuteTemplate(out, "tally", t) }

// WriteText aligns the table for a terminal.
func (t *Tally) WriteText(out io.Writer, unicode bool) error {
	const widest = 60 // a longer cell juts out
	header := Group{}
	for _, column := range t.Columns {
		header.Cells = append(header.Cells, column.Name)
	}
	rows, widths := append([]Group{header}, t.Groups...), make([]int, len(t.Columns))
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = printable.Line(cell)
			widths[i] = max(widths[i], min(uniseg.StringWidth(row.Cells[i]), widest))
		}
	}
	for _, row := range rows {
		var line string
		for i, cell := range row.Cells {
			if padding := strings.Repeat(" ", max(widths[i]-uniseg.StringWidth(cell), 0)); t.Columns[i].IsNumber {
				line += padding + cell + "  "
			} else {
				line += cell + padding + "  "
			}
		}
		if _, err := io.WriteString(out, strings.TrimRight(line+t.bar(row, unicode), " ")+"\n"); err != nil {
			return err
		}
	}
	return nil
}

// bar is never empty for a group that has rows.
func (t *Tally) bar(g Group, unicode bool) string {
	const longest, parts = 30, 8
	if g.Size == 0 {
		return ""
	}
	eighths := max(int(t.Percent(g)*longest*parts/100), 1)
	if !unicode {
		return strings.Repeat("#", max(eighths/parts, 1))
	}
	return strings.Repeat("█", eighths/parts) + [parts]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%parts]
}
