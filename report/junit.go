package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/puzzlemill/puzzlemill/solve"
)

var junitNeeds = []string{"file", "line", "id", "fen", "verdict", "findings", "detail", "error"}

// junit is one test case for each row. The counts come first in the document, so the cases wait in a temporary file.
type junit struct {
	picker
	cases  spool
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

func (j *junit) begin(io.Writer) error { return j.cases.open() }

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
	c := j.counts
	_, err := fmt.Fprintf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"puzzlemill\" tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\">\n",
		c[passed]+c[failure]+c[erred]+c[skipped], c[failure], c[erred], c[skipped])
	if err = cmp.Or(err, j.cases.drain(out)); err != nil {
		return err
	}
	_, err = io.WriteString(out, "</testsuite>\n</testsuites>\n")
	return err
}

// A spool is a temporary file that is written and then read once.
type spool struct {
	*bufio.Writer
	file *os.File
}

func (s *spool) open() (err error) {
	if s.file, err = os.CreateTemp("", "puzzlemill"); err == nil {
		s.Writer = bufio.NewWriter(s.file)
		_ = os.Remove(s.file.Name()) // where an open file can be removed, not even a kill leaves it behind
	}
	return err
}

func (s *spool) drain(out io.Writer) error {
	defer func() { _, _ = s.file.Close(), os.Remove(s.file.Name()) }()
	if err := s.Flush(); err != nil {
		return err
	}
	_, err := io.Copy(out, io.NewSectionReader(s.file, 0, math.MaxInt64))
	return err
}
