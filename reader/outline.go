package reader

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// An Outline says what the start of an input shows about it.
type Outline struct {
	Format    string   // one of Formats
	IsTable   bool     // every record has the same fields
	Puzzles   bool     // a table, JSON or PGN of positions, as against text, EPD or knight pairs
	Fields    []string // the names of the first record's own fields; in a Survey, of all that it has seen
	HasRating bool
	HasThemes bool
	// Games says that most of the first records, or of a pipe the very first, are games whose initial position is in question.
	Games bool
	// FractionalRatings says that one of the first records, or of a pipe the very first, has a rating such as 1500.5.
	FractionalRatings bool
	Warnings          []string // guesses that the user should know of
	// Open says that later records may have a rating, themes or fields that these lack. Only Survey and ByFirstRecord set it.
	Open bool
	// SpacedThemes says that some theme has several words. Only Survey sets it.
	SpacedThemes bool
}

// Doubtful reports whether nothing at the input's start is a record.
func (r *Reader) Doubtful() bool { return r.input.Doubtful }

// HasPuzzles returns Outline.Puzzles without reading on. It is not known of an input that is empty.
func (r *Reader) HasPuzzles() (has, isKnown bool) {
	return r.input.Puzzles, r.input.Puzzles || !r.input.IsEmpty
}

// Outline describes the input by its first records. It waits for one good record, or under ByFirstRecord
// for any one, and for what a guess about that needs. Call it before reading any.
func (r *Reader) Outline() Outline { return r.outline(false) }

// Survey is Outline, but waits for all the records that a guess may use.
func (r *Reader) Survey() Outline { return r.outline(true) }

func (r *Reader) outline(isSurvey bool) Outline {
	in, waitFor, why := r.input, 1, forGoodRecord
	if isSurvey {
		waitFor, why = schema.SampledRecords+1, forFields
	}
	o := Outline{Format: in.Format, IsTable: in.Delimiter != 0 || in.Parquet != nil, Puzzles: in.Puzzles}
	o.HasRating, o.HasThemes = in.Has(schema.Rating), in.Has(schema.Themes)
	records, seen := r.recordsAhead(0, 0, why, func(count int) bool { return count < waitFor || o.Fields == nil }), 0
	if in.Parquet != nil {
		o.Fields, records = []string{}, r.sampled
		for _, name := range in.Names {
			o.Fields = append(o.Fields, string(name))
		}
	}
	hasFields, gamesAhead := false, 0
	for rec := range records {
		seen++
		if seen > schema.SampledRecords {
			o.Open = isSurvey && in.Delimiter == 0
			break
		}
		if (!hasFields || isSurvey) && rec.Err == nil {
			o.Fields, hasFields = withNames(o.Fields, rec.Fields()), true
		}
		o.HasRating = o.HasRating || len(rec.Rating()) > 0
		if seen == 1 || r.isSteady() { // how many more a pipe has by now is chance
			nearest, exact, _ := number.Rating(rec.Rating())
			o.FractionalRatings = o.FractionalRatings || exact != float64(nearest)
			gamesAhead += voteForGames(rec)
		}
		o.HasThemes = o.HasThemes || len(rec.Themes()) > 0
		o.SpacedThemes = o.SpacedThemes || isSurvey && list.HasPhrase(rec.Themes())
		if in.Reading.ByFirst && in.Parquet == nil {
			o.Open, o.Fields = !o.IsTable, r.fieldsByFirst(o.Fields, o.IsTable)
			break
		}
	}
	for i := 0; i < len(r.ahead) && r.ahead[i].First() <= int64(waitFor); i++ {
		r.settleSetupMove(i)
	}
	o.Warnings, o.Games = r.input.Warnings, gamesAhead > 0
	return o
}

// fieldsByFirst adds to the first record's fields those that it may lack, as it is bad: the header's, or the keys that flags name.
func (r *Reader) fieldsByFirst(fields []string, isTable bool) []string {
	if isTable {
		return withNames(fields, public(decode.Header(r.input.Names)))
	}
	for _, name := range r.input.Reading.Answers {
		isThere := slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(field, name) })
		if !isThere && name != "none" {
			fields = append(fields, name)
			r.input.WarnOfLackedKey(name)
		}
	}
	return fields
}

func voteForGames(rec *Record) int {
	switch {
	case rec.Err != nil:
		return 0
	case rec.decoded.IsFromInitialPosition() && !rec.decoded.HasOperations() && movetext.Count(rec.Solution) > 0:
		return 1
	}
	return -1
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

// isSteady reports whether reading on never waits for a writer.
func (r *Reader) isSteady() bool { return r.source.Steady || r.input.Parquet != nil }

// Header returns the Sources that every row of a table has, without values, or nil if the input names no columns.
func (r *Reader) Header() []Field {
	if r.input.Header == nil && r.input.Parquet == nil {
		return nil
	}
	return public(decode.Header(r.input.Names))
}

// HeaderLine returns the header of a table in text as it is written, or nil.
func (r *Reader) HeaderLine() []byte { return r.input.Header }

// AllSources yields the Sources of one record after another. It reads to the end only where
// their names can differ from the Header, and stops at an error, which reading the records will meet again.
func (r *Reader) AllSources(yield func([]Field) bool) {
	header := r.Header()
	isPlain := header != nil && len(header) == len(r.input.Names)
	varies := !isPlain || r.input.MayHoldTags()
	sample := int64(schema.SampledRecords)
	if !r.isSteady() {
		sample = 1 // as the rows of a pipe are answered when they come
	}
	if isPlain {
		r.ReadOnly(func(string) bool { return false })
	}
	defer r.waiting.end()
	for rec, err := range r.Records() {
		if err != nil || !yield(rec.Sources()) {
			return
		}
		varies = varies || rec.decoded.HasFieldsBeyond(len(header))
		if !varies && rec.Number >= sample {
			return
		}
		r.waiting.begin(forSources)
	}
}
