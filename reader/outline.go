package reader

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// An Outline says what the start of an input shows about it.
type Outline struct {
	Format    string   // one of Formats
	Puzzles   bool     // a table, JSON or PGN of positions, as against text, EPD or knight pairs
	Fields    []string // the names of the first record's own fields; in a Survey, of all that it has seen
	HasRating bool
	HasThemes bool
	// FractionalRatings says that one of the first records, or of a pipe the very first, has a rating such as 1500.5.
	FractionalRatings bool
	Warnings          []string // guesses that the user should know of
	// Open says that later records may have a rating, themes or fields that these lack. Only Survey sets it.
	Open bool
	// SpacedThemes says that some theme has several words. Only Survey sets it.
	SpacedThemes bool
}

// A Guess is one thing that a Reader has made of its input: what it is About, its Answer and its Reason.
type Guess = sniff.Guess

// Guesses returns those that have been made so far.
func (r *Reader) Guesses() []Guess {
	packing := Guess{About: "compression", Answer: cmp.Or(strings.Join(r.source.Packings, ", "), "none"), Reason: "by its first bytes"}
	encoding := Guess{About: "encoding", Answer: "UTF-8", Reason: "a record that is not valid as that is read as Windows-1252"}
	switch {
	case r.parquet != nil:
		encoding.Reason = "Parquet has no other"
	case r.source.Encoding != "":
		encoding.Answer, encoding.Reason = r.source.Encoding, packing.Reason
	case r.metWindows1252:
		encoding.Answer, encoding.Reason = "Windows-1252", "some record is not valid UTF-8"
	}
	guesses := slices.Concat([]Guess{packing, encoding}, r.layout.Guesses)
	if !slices.ContainsFunc(guesses, func(g Guess) bool { return g.About == sniff.AboutSetupMove }) {
		guesses = append(guesses, Guess{About: sniff.AboutSetupMove, Answer: "no", Reason: "the input has no column or block of moves that could start with one"})
	}
	return guesses
}

// Warnings returns the doubts about the guesses so far.
func (r *Reader) Warnings() []string { return r.layout.Warnings }

// Doubtful reports whether nothing at the input's start is a record.
func (r *Reader) Doubtful() bool { return r.layout.Doubtful }

// HasPuzzles returns Outline.Puzzles without reading on. It is not known of an input that is empty.
func (r *Reader) HasPuzzles() (has, isKnown bool) {
	return r.puzzles, r.puzzles || r.parquet != nil || len(bytes.TrimSpace(r.pending)) > 0
}

// Outline describes the input by its first records. It waits for one good record, and for
// what a guess about that needs. Call it before reading any.
func (r *Reader) Outline() Outline { return r.outline(1) }

// Survey is Outline, but waits for all the records that a guess may use.
func (r *Reader) Survey() Outline { return r.outline(sniff.SampledRecords + 1) }

func (r *Reader) outline(waitFor int) Outline {
	column := &r.layout.Column
	o := Outline{Format: r.layout.Format, Puzzles: r.puzzles, HasRating: column[sniff.Rating] > 0, HasThemes: column[sniff.Themes] > 0}
	records, seen := r.recordsAhead(0, 0, func(count int) bool { return count < waitFor || o.Fields == nil }), 0
	if r.parquet != nil {
		o.Fields, records = r.parquet.names(), r.parquet.sampled
	}
	hasFields := false
	for rec := range records {
		seen++
		if seen > sniff.SampledRecords {
			o.Open = waitFor > 1 && r.layout.Delimiter == 0
			break
		}
		if (!hasFields || waitFor > 1) && rec.Err == nil {
			o.Fields, hasFields = withNames(o.Fields, rec.Fields()), true
		}
		o.HasRating = o.HasRating || len(rec.Rating()) > 0
		if nearest, exact, _ := number.Rating(rec.Rating()); exact != float64(nearest) && (seen == 1 || r.source.Steady || r.parquet != nil) {
			o.FractionalRatings = true
		}
		o.HasThemes = o.HasThemes || len(rec.Themes()) > 0
		o.SpacedThemes = o.SpacedThemes || waitFor > 1 && list.HasPhrase(rec.Themes())
	}
	for i := 0; i < len(r.ahead) && r.ahead[i].first <= int64(waitFor); i++ {
		r.settleSetupMove(i)
	}
	o.Warnings = r.layout.Warnings
	return o
}

// withNames adds the names of fields, none twice.
func withNames(names []string, fields []Field) []string {
	known := map[string]bool{}
	for _, name := range names {
		known[name] = true
	}
	names = append([]string{}, names...)
	for _, field := range fields {
		if name := string(field.Name); !known[name] {
			known[name], names = true, append(names, name)
		}
	}
	return names
}

// recordsAhead yields the records that wait to be read, from one of a batch on. It reads more while wanted
// says so, which gets the count so far, and stops at as many bytes as one record may have.
func (r *Reader) recordsAhead(batch, from int, wanted func(count int) bool) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		var rec Record
		for count, size := 0, 0; ; batch, from = batch+1, 0 {
			if batch == len(r.ahead) {
				next := new(Batch)
				if !wanted(count) || !r.fill(next) {
					return
				}
				r.ahead = append(r.ahead, next)
			}
			for b, i := r.ahead[batch], from; i < b.Len(); i++ {
				b.Decode(i, &rec)
				count, size = count+1, size+len(rec.Text)
				if !yield(&rec) || size > limit.Record {
					return
				}
			}
		}
	}
}
