package input

import "github.com/puzzlemill/puzzlemill/reader"

// A Batch is records of one input, with where they stand in the run.
type Batch struct {
	reader.Batch
	Start     int   // the records before it were done by the run that is being resumed
	Input     int   // its index
	Before    int64 // the records of earlier inputs
	Reaches   int64 // the stored bytes read by its end
	SetupMove bool
	Warnings  []string // of guesses that were made for it
}

// PlaceAfter returns the place after its first count records.
func (b *Batch) PlaceAfter(count int) Place {
	return Place{b.Input, b.First() + int64(count) - 1, b.Before}
}

// A Place is the end of the records that are done. Checkpoints store it.
type Place struct {
	Input   int   `json:"input"`
	Records int64 `json:"records"`          // of that input
	Before  int64 `json:"before,omitempty"` // the records of earlier inputs
}
