package arrange

import "github.com/puzzlemill/puzzlemill/solve"

// filterStep has nothing to do in a run, as the Solver applies the filter.
func filterStep(o *Options) step {
	f := &o.Filter
	return step{
		flags: []Flag{
			{
				Name: "theme", Item: appendTo(&f.AllThemes), InShortHelp: "solve show mine count",
				Usage: "keep records that have all of these `THEMES`, as fork,pin",
			},
			{Name: "any-theme", Item: appendTo(&f.AnyThemes), Usage: "keep records that have one of these `THEMES` or more"},
			{Name: "without-theme", Item: appendTo(&f.WithoutThemes), Usage: "keep records that have none of these `THEMES`"},
			{
				Name: "rating", Range: &f.Rating, InShortHelp: "solve show count",
				Usage: "keep ratings in this `RANGE`, ends included: 1500-1800, 2000- or -900",
			},
			{Name: "match", Text: o.addPattern, Usage: "keep records whose line has a position of this `PATTERN`, " +
				"as KRPvKR or 'Bd3 ph7 move=Bxh7'; repeat it for later positions"},
			{
				Name: "where", Text: o.addCondition, InShortHelp: "solve mine count",
				Usage: "keep rows for which `EXPR` is true, as 'check and pieces <= 12'; it may name any column",
			},
		},
		isOn:       solve.Options{Filter: *f}.MayDropRows(),
		mayScout:   true,
		usesFilter: true,
		start:      func(*Arranger) (stage, error) { return stage{}, nil },
	}
}

func (o *Options) addCondition(source string) error {
	if o.Filter.Where != "" {
		source = "(" + o.Filter.Where + "\n) and (" + source + "\n)" // a line's end closes a // comment
	}
	o.Filter.Where = source
	return nil
}

func (o *Options) addPattern(text string) error {
	o.Filter.Match = append(o.Filter.Match, text)
	return nil
}

func appendTo(items *[]string) func(string) {
	return func(item string) { *items = append(*items, item) }
}
