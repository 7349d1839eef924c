// Package limit holds the most that one record may be, in any format.
package limit

import (
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// The limits.
const (
	Record  = 16 << 20 // bytes
	Nesting = movetext.MaxDepth
	Columns = 1 << 14 // a spreadsheet has no more
)

// The errors of records past them.
var (
	ErrTooLarge = code.TooLarge.Errorf("the record is over the limit of %d MiB", Record>>20)
	ErrTooWide  = code.TooLarge.Errorf("the record has more than the limit of %d columns or keys", Columns)
	ErrTooDeep  = code.TooLarge.Errorf("the record is nested over the limit of %d deep", Nesting)
)
