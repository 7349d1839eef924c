package reader

import (
	"iter"
	"sync"

	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// Reading ahead, for the guesses that rest on decoded records.

// spareBatches have the memory that ReadBatch got in exchange for a batch that was read ahead, for the next input to use.
var spareBatches = sync.Pool{New: func() any { return new(Batch) }}

// recordsAhead yields the records that wait to be read, from one of a batch on. It reads more while wanted
// says so, which gets the count so far, and stops at as many bytes as one record may have.
func (r *Reader) recordsAhead(batch, from int, why sniff.Wait, wanted func(count int) bool) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		defer r.waiting.end()
		for count, size := 0, 0; ; batch, from = batch+1, 0 {
			if batch == len(r.ahead) {
				if !wanted(count) {
					return
				}
				if count > 0 {
					r.waiting.begin(why)
				}
				next := spareBatches.Get().(*Batch)
				if !r.fill(next) {
					spareBatches.Put(next)
					return
				}
				r.ahead = append(r.ahead, next)
			}
			for b, i := r.ahead[batch], from; i < b.Len(); i++ {
				rec := b.Decode(i, &r.decoder)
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
	b := &Batch{raw: *r.input.Sample, file: r.name, reading: r.input.Reading}
	for i := range b.Len() {
		if !yield(b.Decode(i, &r.decoder)) {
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
	b, first := r.ahead[batch], 0
	for first < b.Len() && !b.Decode(first, &r.decoder).decoded.HasLine() {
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
