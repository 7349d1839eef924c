package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/spool"
	"github.com/puzzlemill/puzzlemill/solve"
)

var junitNeeds = []string{"file", "line", "id", "fen", "verdict", "findings", "detail", "error"}

// junit is one test case for each row. The counts come first in the document, so the cases wait in a temporary file.
type junit struct {
	picker
	cases  spool.File
	counts [outcomeCount]int64
}

// The outcomes of a case, which are the first byte of its frame.
const (
	passed byte = iota
	failure
	skipped
	erred
	outcomeCount
)

func newJUnit(columns []solve.Column, _ Options) layout {
	return &junit{picker: newPicker(columns, junitNeeds)}
}

func (j *junit) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	cell := func(name string) string { return escape(string(j.text(cells, name))) }
	outcome := passed
	switch judgement := row.Judgement(); {
	case judgement.Verdict == solve.Unknown || judgement.Change == solve.StillWrong:
		outcome = skipped
	case row.Err != nil:
		outcome = erred
	case judgement.Verdict == solve.Wrong:
		outcome = failure
	}
	text := fmt.Appendf([]byte{outcome}, `  <testcase classname="%s" name="line %s: %s"`, cell("file"), cell("line"), cmp.Or(cell("id"), cell("fen"), "record"))
	if outcome == passed {
		return appendFrame(dst, append(text, "/>\n"...))
	}
	element := [...]string{failure: "failure", skipped: "skipped", erred: "error"}[outcome]
	return appendFrame(dst, fmt.Appendf(text, "><%s message=\"%s\">%s</%[1]s></testcase>\n", element, cell("findings")+cell("error"), cell("detail")))
}

func (j *junit) begin(io.Writer) error { return j.cases.Open() }

func (j *junit) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var frame []byte
		frame, rows = cutFrame(rows)
		j.counts[frame[0]]++
		if _, err := j.cases.Write(frame[1:]); err != nil {
			return err
		}
	}
	return nil
}

func (j *junit) end(out io.Writer) error {
	defer j.cases.Close()
	cases, err := j.cases.Contents()
	if err != nil {
		return err
	}
	c := j.counts
	head := fmt.Sprintf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"puzzlemill\" tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\">\n",
		c[passed]+c[failure]+c[erred]+c[skipped], c[failure], c[erred], c[skipped])
	_, err = io.Copy(out, io.MultiReader(strings.NewReader(head), cases, strings.NewReader("</testsuite>\n</testsuites>\n")))
	return err
}
