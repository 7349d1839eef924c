// Package solve turns Records into Rows. It owns the table of columns, and
// computes only what the chosen ones need.
package solve

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
)

// Options say how records are answered. The zero value gives the program's defaults.
type Options struct {
	// Input describes the first input, which settles what src.* means.
	Input reader.Outline
	// OpenFields leaves src.* as one column, for formats in which each row names its own fields.
	OpenFields bool

	Filter Filter
	Split  []Share // for the column split

	CrossCheck string // "sample" (or ""), "all" or "off"
	Strict     bool   // a position with faults is an error
	EachPly    bool   // a line of moves gives a row for each ply: see Solver.NextPly

	Mate    int // the longest mate that the mate columns look for
	Perft   int // the depth of the perft columns
	Cores   int // how many goroutines may count leaves at once; 0 is one for each core
	Nodes   int // the budget of one search; 0 is DefaultNodes
	HashMiB int // for each Solver's mates, and for perft; 0 is DefaultHashMiB, and less is none

	Verify   bool              // the verdict columns test what records claim
	Claims   map[string]string // for Verify: our column, and the input's field that answers it
	MaxNodes int               // for Verify: the largest perft count that is tested; 0 is DefaultMaxNodes
	Rival    *Rival            // the verdict columns judge this program instead
	Baseline *Baseline         // verdicts are set against these
}

// The defaults of Options.
const (
	DefaultNodes    = 10_000_000
	DefaultMaxNodes = 10_000_000
	DefaultHashMiB  = 64
)

// A Plan is a checked choice of columns and options. Goroutines may share it.
type Plan struct {
	options     Options
	columns     []Column
	sieve       *sieve
	whereThemes []string // those that it looks for
	where       *condition
	fixedFields map[string]bool // the fields that have a column, if src.* was spelled out
	gradable    []Column        // all of them, which the table itself cannot refer to
	claims      []claim
	hashBytes   int
	counter     *perft.Counter
	identity    [len(identity)]Column // for matching rows with a baseline
	rivalWords  []string
	crossChecks crossChecks
}

// NewPlan returns the plan for the named columns.
func NewPlan(columns []string, options Options) (*Plan, error) {
	p := &Plan{options: options}
	p.hashBytes = max(cmp.Or(options.HashMiB, DefaultHashMiB), 0) << 20
	if options.Mate < 0 || options.Mate > mate.MaxMoves || options.Nodes < 0 {
		return nil, fmt.Errorf("a mate is of 1 to %d moves, and its budget is not negative", mate.MaxMoves)
	}
	if options.Perft < 0 || options.Perft > perft.MaxDepth {
		return nil, fmt.Errorf("perft is of depth 1 to %d", perft.MaxDepth)
	}
	p.counter = perft.NewCounter(cmp.Or(max(options.Cores, 0), runtime.GOMAXPROCS(0)), p.hashBytes)
	for i, name := range identity {
		p.identity[i], _ = p.lookUp(name)
	}
	if options.Rival != nil {
		if err := p.setRival(options.Rival); err != nil {
			return nil, err
		}
	}
	if p.Judges() {
		if err := p.setClaims(); err != nil {
			return nil, err
		}
	}
	var err error
	p.crossChecks, err = crossChecksNamed(options.CrossCheck)
	if err != nil {
		return nil, err
	}
	for _, name := range columns {
		if err := p.add(name); err != nil {
			return nil, err
		}
	}
	if len(p.columns) == 0 {
		return nil, errors.New("no columns are chosen")
	}
	return p, p.setSelection(slices.Contains(columns, sourcePrefix+"*") && !options.OpenFields)
}

func (p *Plan) setSelection(fieldsAreFixed bool) (err error) {
	if fieldsAreFixed {
		p.fixedFields = map[string]bool{}
		for _, column := range p.columns {
			if field, ok := strings.CutPrefix(column.Name, sourcePrefix); ok {
				p.fixedFields[field], p.fixedFields[strings.ToLower(field)] = true, true
			}
		}
	}
	if p.options.Filter.Where != "" {
		p.where, err = p.compileWhere(p.options.Filter.Where)
		if err != nil {
			return err
		}
	}
	p.sieve, err = newSieve(p.options.Filter, p.whereThemes, p.options.Input)
	return cmp.Or(err, checkSplit(p.options.Split))
}

// Columns returns the columns of every row, with src.* spelled out and none twice.
func (p *Plan) Columns() []Column { return slices.Clone(p.columns) }

// Judges reports whether rows get verdicts.
func (p *Plan) Judges() bool { return p.options.Verify || p.options.Rival != nil }

func (p *Plan) add(name string) error {
	names := []string{name}
	if name == sourcePrefix+"*" && !p.options.OpenFields {
		names = nil
		for _, field := range p.options.Input.Fields {
			names = append(names, sourcePrefix+field)
		}
	}
	for _, name := range names {
		column, err := p.lookUp(name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(p.columns, func(c Column) bool { return c.Name == name }) {
			p.columns = append(p.columns, column)
		}
	}
	return nil
}

func (p *Plan) lookUp(name string) (Column, error) {
	if field, ok := strings.CutPrefix(name, sourcePrefix); ok {
		return sourceColumn(field), nil
	}
	var names []string
	for _, column := range allColumns {
		if column.Name == name {
			return column, p.checkAvailable(name)
		}
		names = append(names, column.Name)
	}
	for _, field := range p.options.Input.Fields {
		names = append(names, sourcePrefix+field)
	}
	return Column{}, fmt.Errorf("unknown column %q%s", name, suggest.Hint(name, names))
}

// checkAvailable refuses a column that the options would leave null in every row.
func (p *Plan) checkAvailable(name string) error {
	var lacks string
	switch o := &p.options; {
	case strings.HasPrefix(name, "mate_") && o.Mate == 0:
		lacks = "--mate N"
	case (name == "perft" || name == "divide") && o.Perft == 0:
		lacks = "--perft N"
	case name == "split" && len(o.Split) == 0:
		lacks = "--split"
	case (name == "ply" || name == "move") && !o.EachPly:
		lacks = "--each-ply"
	case (name == "verdict" || name == "findings" || name == "detail") && !p.Judges():
		lacks = "the command verify or compare"
	default:
		return nil
	}
	return fmt.Errorf("the column %q needs %s", name, lacks)
}
