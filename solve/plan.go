// Package solve turns Records into Rows. A Plan is a choice of columns, and a Solver
// computes only what those need. For one FEN or knight pair, Answer does it all.
package solve

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/filter"
	"github.com/puzzlemill/puzzlemill/solve/internal/judge"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/mine"
	"github.com/puzzlemill/puzzlemill/solve/internal/pattern"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Plan is a checked choice of columns and options. Goroutines may share it.
type Plan struct {
	options       Options
	analysis      *analysis.Options
	scope         *filter.Scope
	columns, keys []*column.Column
	judge         *judge.Plan
	sources       column.Openers
	tags          *filter.Tags    // nil if there are none to filter by
	where         *filter.Where   // likewise
	patterns      *pattern.Search // likewise
	watch         *filter.Watch   // likewise
	fixedFields   map[string]bool // the fields that have a column, if src.* was spelled out
	crossChecks   crossChecks
	mining        *mine.Plan // nil unless it mines
	showsFaults   bool
	walks         bool // a record gives a row for each ply
}

// MayNeedSurvey reports whether NewPlan, which has returned err, may make more of a Survey for Input.
// Its error may then go away, and a theme with a space in it may turn out to be one theme.
func (o Options) MayNeedSurvey(err error) bool {
	themes := slices.Concat(o.Filter.AllThemes, o.Filter.AnyThemes, o.Filter.WithoutThemes)
	hasSpace := slices.ContainsFunc(themes, func(theme string) bool { return strings.Contains(theme, " ") })
	return hasSpace || errors.Is(err, filter.ErrNotInInput) || errors.Is(err, column.ErrMayBeStored)
}

// NewPlan returns the plan for the named columns. NEW=OLD gives one another name.
func NewPlan(columns []string, options Options) (p *Plan, err error) {
	if options.Mate < 0 || options.Mate > mate.MaxMoves || options.Nodes < 0 {
		return nil, fmt.Errorf("a mate is of 1 to %d moves, and its budget is not negative", mate.MaxMoves)
	}
	if options.AnyMate && options.Mate == 0 && !options.Verify {
		return nil, errors.New("--any-mate needs --mate N, the most moves that the mate may take")
	}
	if options.Perft < 0 || options.Perft > perft.MaxDepth {
		return nil, fmt.Errorf("perft is of depth 1 to %d", perft.MaxDepth)
	}
	if r := options.Plies; r != nil && (r[0] < 0 || r[1] < r[0]) {
		return nil, errors.New("plies run upwards from 0")
	}
	if pattern := options.AnswerPattern; pattern != nil && pattern.NumSubexp() == 0 {
		return nil, errors.New("--answer-pattern needs a group in parentheses around the answer, as in '<answer>([^<]*)</answer>'")
	}
	if _, err := options.goal(); err != nil {
		return nil, err
	}
	mining, err := options.planMining()
	if err != nil {
		return nil, err
	}
	p = &Plan{options: options, analysis: options.forAnalysis(), mining: mining}
	if options.Ask != "" {
		if err := column.Graded().CheckAsk(p.analysis); err != nil {
			return nil, err
		}
	}
	p.walks = p.analysis.EachPly || mining != nil
	p.analysis.Counter = perft.NewCounter(cmp.Or(max(options.Cores, 0), runtime.GOMAXPROCS(0)), p.analysis.HashBytes)
	p.judge, err = judge.NewPlan(options.forJudge(), p.analysis)
	if err != nil {
		return nil, err
	}
	p.crossChecks, err = crossChecksNamed(options.CrossCheck)
	if err != nil {
		return nil, err
	}
	if err := p.setColumns(columns); err != nil {
		return nil, err
	}
	return p, cmp.Or(p.setPatterns(), p.setFilter(options.Filter),
		p.setKeys(), p.awaitStipulation(), p.prepareSources(), checkSplit(options.Split))
}

func (p *Plan) prepareSources() (err error) {
	p.sources, err = column.PrepareSources(p.analysis)
	return err
}

// defineNames returns the columns' names without what they stand for.
func (p *Plan) defineNames(columns []string) (names []string, err error) {
	p.scope = &filter.Scope{Run: p.analysis, Input: p.options.Input}
	for _, name := range columns {
		if alias, old, renames := strings.Cut(name, "="); renames && !strings.HasPrefix(name, column.SourcePrefix) {
			name = strings.TrimSpace(alias)
			err = cmp.Or(err, p.scope.Alias(name, strings.TrimSpace(old)))
		}
		names = append(names, name)
	}
	for _, let := range p.options.Lets {
		err = cmp.Or(err, p.scope.Let(let.Name, let.Expression))
	}
	for _, let := range p.options.Lets {
		if err == nil {
			_, err = p.need("--let", let.Name)
		}
	}
	return names, err
}

// need finds a column of which a flag can make nothing if the input lacks it.
func (p *Plan) need(flag, name string) (*column.Column, error) {
	c, err := p.scope.Find(name)
	if err == nil && c.IsEveryField {
		err = errors.New("src.* stands for several columns, where one is needed")
	}
	if err != nil {
		return nil, err
	}
	p.watch = p.watch.Await(flag, []*column.Column{c}, p.options.Input)
	return c, p.scope.CheckInInput(c)
}

func (p *Plan) setKeys() error {
	for _, name := range p.options.Keys {
		key, err := p.need("sorting or grouping", name)
		if err != nil {
			return err
		}
		p.keys = append(p.keys, key)
	}
	return nil
}

func (p *Plan) setColumns(columns []string) error {
	names, err := p.defineNames(columns)
	if err != nil {
		return err
	}
	var chosen []*column.Column
	for _, name := range names {
		switch found, err := p.scope.Find(name); {
		case err != nil:
			return err
		case found.IsEveryField && !p.options.OpenFields:
			p.fixedFields, chosen = map[string]bool{}, append(chosen, column.OfFields(p.options.sourceNames())...)
		default:
			chosen = append(chosen, found)
		}
	}
	taken := map[string]bool{}
	for _, c := range chosen {
		if !taken[c.Name] {
			taken[c.Name], p.columns = true, append(p.columns, c)
		}
	}
	if len(p.columns) == 0 {
		return errors.New("no columns are chosen")
	}
	p.showsFaults = slices.ContainsFunc(column.Roots(p.columns), func(c *column.Column) bool { return c.ShowsFaults })
	for _, c := range p.columns {
		if p.fixedFields != nil && strings.HasPrefix(c.Name, column.SourcePrefix) {
			field := c.Name[len(column.SourcePrefix):]
			p.fixedFields[field], p.fixedFields[strings.ToLower(field)] = true, true
		}
	}
	return nil
}

func (p *Plan) setFilter(f Filter) error {
	tags := filter.TagOptions{All: f.AllThemes, Any: f.AnyThemes, Without: f.WithoutThemes, Rating: f.Rating}
	where, err := p.scope.TakeOwnTags(&tags, f.Where)
	if err == nil && where != "" {
		p.where, err = p.scope.Compile(where)
	}
	if err != nil {
		return err
	}
	tags.Watched = p.scope.SoughtThemes()
	p.tags, err = filter.NewTags(tags, p.options.Input)
	p.watch = p.watch.Await("--where", p.filteredBy(), p.options.Input)
	return err
}

// awaitStipulation keeps a misspelt name from passing every record untested.
func (p *Plan) awaitStipulation() error {
	name, input := p.options.Stipulation, p.options.Input
	if name == "" || name == analysis.NoStipulations {
		return nil
	}
	field := []*column.Column{column.OfField(name)}
	if !field[0].InInput(input) {
		return fmt.Errorf("--stipulation: the input has no column %q%s", name, suggest.Hint(name, input.Fields))
	}
	p.watch = p.watch.Await("--stipulation", field, input)
	return nil
}

func (p *Plan) filteredBy() (columns []*column.Column) {
	if p.where != nil {
		columns = append(columns, p.where.Columns...)
	}
	if p.tags != nil {
		columns = append(columns, p.tags.Columns...)
	}
	return columns
}

// Reads reports whether rows may depend on one of the input's own fields. It is for reader.Reader.ReadOnly.
func (p *Plan) Reads(field string) bool {
	reads := func(c *column.Column) bool { return c.ReadsField(field) }
	switch {
	case p.fixedFields != nil, column.AnyReaches(subject.Fields, field), p.judge.Reads(field):
		return true
	case p.mining != nil && column.AnyReaches(p.mining.Reads(), field):
		return true
	}
	return slices.ContainsFunc(column.Roots(slices.Concat(p.columns, p.keys, p.filteredBy())), reads)
}

// Columns returns the columns of every row, with src.* spelled out and none twice.
func (p *Plan) Columns() []Column { return describeAll(p.columns) }

// Keys returns the columns of Options.Keys.
func (p *Plan) Keys() []Column {
	keys := describeAll(p.keys)
	for i, c := range p.keys {
		if c.Values != nil {
			keys[i].Values = c.Values(p.analysis)
		}
	}
	return keys
}

// FilterAsks reports whether the filter may need another program's answer.
func (p *Plan) FilterAsks() bool {
	return slices.ContainsFunc(p.filteredBy(), func(c *column.Column) bool { return c.Cost == column.Asking })
}

// Judges reports whether rows get verdicts.
func (p *Plan) Judges() bool { return p.analysis.Judges }

// Claims returns the columns that verify may grade, in the order in which a Judgement counts them.
func (p *Plan) Claims() (names []string) { return p.judge.Claims() }

// Warnings names each theme, field and player that was asked for, and that no record has had so far,
// and says if ratings or an engine's limit were of no use.
func (p *Plan) Warnings() (warnings []string) {
	if p.watch != nil {
		warnings, _ = p.watch.NeverSeen()
	}
	if p.tags != nil {
		warnings = append(warnings, p.tags.Warnings()...)
	}
	if p.analysis.MetFraction.Load() && !p.analysis.FractionalRatings {
		warnings = append(warnings, "the first ratings are whole, so expressions, counts, Parquet and SQL round the later ones; "+
			"to keep fractions, add --let 'rating=float(src.NAME)' with the input's column")
	}
	if p.patterns != nil {
		warnings = append(warnings, p.patterns.Warnings...)
	}
	if p.mining != nil {
		warnings = append(warnings, p.mining.Warnings()...)
	}
	for _, ofSource := range p.analysis.SourceWarnings {
		warnings = append(warnings, ofSource()...)
	}
	return slices.Concat(warnings, p.judge.Warnings, p.analysis.Remarks.All())
}

// LackingInput returns an error if the filter is by ratings or themes, the input was Open, and no record has had any so far.
func (p *Plan) LackingInput() (err error) {
	if p.watch != nil {
		_, err = p.watch.NeverSeen()
	}
	return err
}
