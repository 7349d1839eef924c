package analysis

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/tablebase"
)

// Tables are the Source of endgame tables, which all goroutines share.
type Tables struct{ *tablebase.Set }

// Err is nil, as a bad file costs only the records that need it.
func (Tables) Err() error { return nil }

// Close leaves them to the other goroutines.
func (Tables) Close() {}

// Tables returns nil if the run has none.
func (a *Analysis) Tables() *tablebase.Set { return SourceOf[Tables](a).Set }

// TablesAnswer takes the error of a probe, and reports whether there is none. If a file is bad, Refusal says so.
func (a *Analysis) TablesAnswer(err error) bool {
	if err != nil && !errors.Is(err, tablebase.ErrNoTable) {
		a.Refuse(code.BadTable.Errorf("%v", err))
	}
	return err == nil
}
