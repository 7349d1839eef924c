package arrange

import "errors"

var errNothingPerGroup = errors.New("--per needs --sample N or --limit N; to count groups, use puzzlemill count --by")

// perStep puts rows into the groups that a sample and a limit count within. Its flag follows theirs, in limitStep.
func perStep(o *Options) step {
	s := step{
		isOn:        len(o.Per) > 0,
		groupsBy:    o.Per,
		whyNoResume: "--per, whose groups no checkpoint holds",
		mayScout:    true,
		start:       func(a *Arranger) (stage, error) { return stage{skipsBad: !a.keysShowErrors()}, nil },
	}
	if o.Sample == 0 && o.Limit == NoLimit {
		s.refusal = errNothingPerGroup
	}
	return s
}
