package reader

import (
	"iter"

	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// Reading ahead, for the guesses that rest on decoded records.

// recordsAhead yields the records that wait to be read, from one of a batch on. It reads more while wanted
// says so, which gets the count so far, and stops at as many bytes as one record may have.
func (r *Reader) recordsAhead(batch, from int, why sniff.Wait, wanted func(count int) bool) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		defer r.waiting.end()
		var decoder Decoder
		for count, size := 0, 0; ; batch, from = batch+1, 0 {
			if batch == len(r.ahead) {
				next := new(Batch)
				if !wanted(count) {
					return
				}
				if count > 0 {
					r.waiting.begin(why)
				}
				if !r.fill(next) {
					return
				}
				r.ahead = append(r.ahead, next)
			}
			for b, i := r.ahead[batch], from; i < b.Len(); i++ {
				rec := b.Decode(i, &decoder)
				count, size = count+1, size+len(rec.Text)
				if !yield(rec) || size > limit.Record {
					return
				}
			}
		}
	}
}

// sampled yields the first rows of Parquet, which were read to open it.
func (r *Reader) sampled(yield func(*Record) bool) {
	var decoder Decoder
	b := &Batch{raw: *r.input.Sample, file: r.name, reading: r.input.Reading}
	for i := range b.Len() {
		if !yield(b.Decode(i, &decoder)) {
			return
		}
	}
}

// settleSetupMove looks for the input's first line of moves in one of the batches ahead. The records from there on decide.
func (r *Reader) settleSetupMove(batch int) {
	in := r.input
	if !in.AwaitsLines || !in.Reading.MayHaveLines(&r.ahead[batch].raw) {
		return
	}
	var decoder Decoder
	b, first := r.ahead[batch], 0
	for first < b.Len() && !b.Decode(first, &decoder).decoded.HasLine() {
		first++
	}
	if first == b.Len() {
		return
	}
	evidence := schema.SetupEvidence{IsOfFirst: in.Reading.ByFirst}
	seen := 0
	for rec := range r.recordsAhead(batch, first, sniff.ForSetupMove, func(int) bool { return true }) {
		if rec.decoded.HasLine() {
			evidence.Add(rec.Solution, rec.decoded.IsGame())
		}
		seen++
		if seen == in.Reading.Sampled() {
			break
		}
	}
	in.SetupMove, in.AwaitsLines = evidence.Decide(&in.Roles, &in.Notes), false
	if evidence.IsOfFirst {
		r.review = &setupReview{until: b.First() + int64(first) + schema.SampledRecords}
	}
}

// reviewColumns warns, once, of an early record whose line of moves goes unread, as the first record showed no column for it.
func (r *Reader) reviewColumns(b *Batch) {
	var decoder Decoder
	for i := 0; i < b.Len() && b.First()+int64(i) <= schema.SampledRecords && r.mayMissLines; i++ {
		rec := b.Decode(i, &decoder)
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
	var decoder Decoder
	for i := 0; i < b.Len() && r.review != nil; i++ {
		if b.First()+int64(i) >= r.review.until {
			r.review = nil
			return
		}
		rec := b.Decode(i, &decoder)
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
