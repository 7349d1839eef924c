package reader

import "github.com/puzzlemill/puzzlemill/reader/internal/schema"

// Under ByFirstRecord, each guess rests on one record. Those that follow it are looked at here, to warn where they gainsay it.

// reviewColumns warns, once, of an early record whose line of moves goes unread, as the first record showed no column for it.
func (r *Reader) reviewColumns(b *Batch) {
	for i := 0; i < b.Len() && b.First()+int64(i) <= schema.SampledRecords && r.mayMissLines; i++ {
		rec := b.Decode(i, &r.decoder)
		if rec.Err != nil || rec.decoded.HasLine() {
			continue
		}
		if name := schema.ColumnOfLine(rec.decoded.Sources(), r.input.Reading.Choices); name != nil {
			const warning = "line %d has moves in %q, which are not read, as the first record showed none; --moves-column settles it"
			r.input.Warn(warning, rec.Line, name)
			r.mayMissLines = false
		}
	}
}

// A setupReview holds a guess that one line has settled against the records that a file's would rest on.
type setupReview struct {
	evidence schema.SetupEvidence
	until    int64 // the number of the first record that does not count
}

// reviewSetupMove warns at the first record with which the lines so far gainsay the guess, or leave it open.
func (r *Reader) reviewSetupMove(b *Batch) {
	for i := 0; i < b.Len() && r.review != nil; i++ {
		if b.First()+int64(i) >= r.review.until {
			r.review = nil
			return
		}
		rec := b.Decode(i, &r.decoder)
		if !rec.decoded.HasLine() {
			continue
		}
		r.review.evidence.Add(rec.Solution, rec.decoded.IsGame())
		var notes schema.Notes
		if r.review.evidence.Decide(&r.input.Roles, &notes) != r.input.SetupMove || len(notes.Warnings) > 0 {
			const warning = "the lines up to line %d leave in doubt whether they start with the opponent's move, " +
				"which was guessed from the first alone; --setup-move yes or no settles it"
			r.input.Warn(warning, rec.Line)
			r.review = nil
		}
	}
}
