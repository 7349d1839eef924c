package report

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/base/spool"
	"github.com/puzzlemill/puzzlemill/solve"
)

var junitNeeds = []string{"file", "line", "id", "fen", "verdict", "findings", "detail", "error"}

// junit is one test case for each row. The counts come first in the document, so the cases wait in a temporary file.
type junit struct {
	picker
	cases  spool.File
	broken error // why that could not be made
	counts [outcomeCount]int64

	total int64
	place []byte            // the file and line of the last case
	names map[seen.Key]bool // of the cases there
	all   *seen.Set         // in their place, the names of all cases, if those of one line may come apart
}

// The outcomes of a case, which are the first byte of its frame.
const (
	passed byte = iota
	failure
	skipped
	erred
	outcomeCount
)

func newJUnit(columns []solve.Column, options Options) layout {
	j := &junit{picker: newPicker(columns, junitNeeds)}
	if options.Unordered {
		j.all = new(seen.Set)
	}
	return j
}

type testCase struct {
	XMLName xml.Name `xml:"testcase"`
	Class   string   `xml:"classname,attr"`
	Name    string   `xml:"name,attr"`
	Seconds int      `xml:"time,attr"` // always 0, as the same run must give the same bytes
	Problem *problem
}

type problem struct {
	XMLName xml.Name // failure, skipped or error
	Message string   `xml:"message,attr"`
	Detail  string   `xml:",chardata"`
}

var problemNames = [outcomeCount]string{failure: "failure", skipped: "skipped", erred: "error"}

func outcomeOf(judgement solve.Judgement, err error) byte {
	switch {
	case judgement.Verdict == solve.Unknown || judgement.Verdict == solve.Doubtful || judgement.Change == solve.StillWrong:
		return skipped
	case err != nil:
		return erred
	case judgement.Verdict == solve.Wrong:
		return failure
	}
	return passed
}

func (j *junit) appendRow(dst []byte, row *solve.Row) []byte {
	cells, judgement := row.Cells(), row.Judgement() // either may set row.Err
	outcome := outcomeOf(judgement, row.Err)
	cell := func(name string) string { return printable.Line(string(j.text(cells, name))) }
	test := testCase{Class: cell("file"), Name: "line " + cell("line") + ": " + cmp.Or(cell("id"), cell("fen"), "record")}
	if outcome != passed {
		detail := cmp.Or(cell("detail"), cell("error"), cell("findings"))
		test.Problem = &problem{xml.Name{Local: problemNames[outcome]}, cell("findings") + cell("error"), detail}
	}
	text, _ := xml.Marshal(test) // its types always can be
	return frame.Append(dst, slices.Concat([]byte{outcome, ' ', ' '}, text, []byte{'\n'}))
}

func (j *junit) begin(io.Writer) error {
	j.broken = spool.Error(j.cases.Open())
	return j.broken
}

func (j *junit) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 && j.broken == nil {
		var content []byte
		content, rows = frame.Cut(rows)
		j.counts[content[0]]++
		if _, err := j.cases.Write(j.withUniqueName(content[1:])); err != nil {
			return spool.Error(err)
		}
	}
	return j.broken
}

// withUniqueName adds its number to a case whose name an earlier one has, as the plies of a game may.
func (j *junit) withUniqueName(element []byte) []byte {
	j.total++
	end := bytes.Index(element, []byte(`" time="`)) // no value holds a quote unescaped
	if j.isNew(element[:end]) {
		return element
	}
	return slices.Concat(element[:end], []byte(" (case "+strconv.FormatInt(j.total, 10)+")"), element[end:])
}

// isNew takes a case up to the end of its name.
func (j *junit) isNew(start []byte) bool {
	key := seen.KeyOf(start)
	if j.all != nil {
		return j.all.Add(key)
	}
	name := bytes.Index(start, []byte(`" name="`))
	if place := start[:name+bytes.IndexByte(start[name:], ':')]; !bytes.Equal(place, j.place) {
		j.place, j.names = append(j.place[:0], place...), map[seen.Key]bool{}
	}
	isNew := !j.names[key]
	j.names[key] = true
	return isNew
}

func (j *junit) end(out io.Writer) error {
	if j.broken != nil {
		return j.broken
	}
	defer j.cases.Close()
	cases, err := j.cases.Contents()
	if err != nil {
		return spool.Error(err)
	}
	count := func(name string, n int64) xml.Attr {
		return xml.Attr{Name: xml.Name{Local: name}, Value: strconv.FormatInt(n, 10)}
	}
	c, lineEnd := j.counts, xml.CharData("\n")
	suites := xml.StartElement{Name: xml.Name{Local: "testsuites"}}
	suite := xml.StartElement{Name: xml.Name{Local: "testsuite"}, Attr: []xml.Attr{
		{Name: xml.Name{Local: "name"}, Value: "puzzlemill"}, count("tests", c[passed]+c[failure]+c[erred]+c[skipped]),
		count("failures", c[failure]), count("errors", c[erred]), count("skipped", c[skipped]),
	}}
	encoder := xml.NewEncoder(out)
	writeLines := func(tokens ...xml.Token) (err error) {
		for _, token := range tokens {
			err = cmp.Or(err, encoder.EncodeToken(token), encoder.EncodeToken(lineEnd))
		}
		return cmp.Or(err, encoder.Flush())
	}
	if err := writeLines(xml.ProcInst{Target: "xml", Inst: []byte(`version="1.0" encoding="UTF-8"`)}, suites, suite); err != nil {
		return err
	}
	if _, err := io.Copy(out, cases); err != nil {
		return err
	}
	return writeLines(suite.End(), suites.End())
}
