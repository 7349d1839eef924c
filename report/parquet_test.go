package report

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve"
)

// wideTable returns CSV in which every cell differs, and its header as we write it.
func wideTable(columns, rows int) (header, body string) {
	var names, cells strings.Builder
	for column := range columns {
		fmt.Fprintf(&names, ",src.key%d", column)
	}
	for row := range rows {
		cells.WriteString(backRank)
		for column := range columns {
			fmt.Fprintf(&cells, ",r%dc%d", row, column)
		}
		cells.WriteString("\n")
	}
	return "src.fen" + names.String() + "\n", cells.String()
}

func TestWideParquetReadsBack(t *testing.T) {
	header, body := wideTable(300, 400)
	file := written(t, strings.TrimPrefix(header, "src.")+body, "parquet", "src.*", solve.Options{})
	if got := written(t, file, "csv", "src.*", solve.Options{}); got != header+body {
		t.Errorf("got %.200q", got)
	}
}

func TestParquetRefusesANameThatIsNotUTF8(t *testing.T) {
	if _, err := NewWriter(io.Discard, []solve.Column{{Name: "K\xf6ln", Type: solve.Text}}, Options{Format: "parquet"}); err == nil {
		t.Error("it is taken")
	}
}
