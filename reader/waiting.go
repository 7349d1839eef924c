package reader

import "github.com/puzzlemill/puzzlemill/reader/internal/sniff"

// The waits beside those for a guess.
const (
	forGoodRecord sniff.Wait = "the fields are learnt from the first record that is not bad; with --input-format, the first record will do"
	forFields     sniff.Wait = "a flag needs what the first record lacks, so the first 200 are awaited; with --input-format, none is"
	forSources    sniff.Wait = "a table's header needs all that src.* stands for, so the rows come only at the end; " +
		"name the fields in -c, or give -f jsonl"
)

// waiting passes on to Options.OnWait each change in what is waited for.
type waiting struct {
	tell func(reason string) // nil if nobody asks
	why  sniff.Wait
}

func (w *waiting) begin(why sniff.Wait) {
	if why != w.why && w.tell != nil {
		w.why = why
		w.tell(string(why))
	}
}

func (w *waiting) end() { w.begin("") }
