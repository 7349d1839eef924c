package solve

// A Mending is what Options.Mend has made of a record.
type Mending struct {
	Text     []byte   // what is to replace the record's Text, and passes Verify; nil if it is left alone
	Changes  []string // each is also a comment in Text
	Obstacle error    // why a wrong puzzle is left alone
}

// Mending judges the row, once, and mends it if the plan does so.
func (r *Row) Mending() Mending { return Mending(r.solver.analysis.Report().Mending) }
