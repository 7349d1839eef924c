package reader

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// The fields as src.* has them: all that a record holds, and no name twice.

var copyPrefix, resultTag = []byte("src."), []byte("Result")

func isCopy(field Field) bool { return bytes.HasPrefix(field.Name, copyPrefix) }

// Sources returns the Fields under names that differ. One that we wrote as src.X is X again, and any other X, or a second, is X_2.
// A result that only ends the moves is a field too.
func (r *Record) Sources() []Field {
	if r.hasRareParts && r.rare.hasSources {
		return r.rare.sources
	}
	if r.format == (excerptFormat{}) {
		return r.inner.Sources()
	}
	fields, rare := r.Fields(), r.rareParts()
	result := r.untaggedResult()
	table, _ := r.format.(*tableFormat)
	isPlainRow := table != nil && table.hasPlainNames && len(fields) <= len(table.names) && len(rare.embedded) == 0
	rare.sources, rare.hasSources, rare.renames = fields, true, result != "" || !isPlainRow && needsRenaming(fields)
	if rare.renames {
		rare.sources, rare.sourceIndex = distinct(fields, r.isInTable())
	}
	if result != "" {
		rare.sourceIndex[string(resultTag)] = len(rare.sources)
		rare.sources = append(rare.sources, Field{Name: resultTag, Value: []byte(result)})
	}
	return rare.sources
}

func needsRenaming(fields []Field) bool {
	return slices.ContainsFunc(fields, isCopy) || mayRepeat(fields)
}

// Source is Field for one of the Sources.
func (r *Record) Source(name string) (found Field, ok bool) {
	if r.format == (excerptFormat{}) {
		return r.inner.Source(name)
	}
	sources := r.Sources()
	if i, ok := r.rare.sourceIndex[name]; ok && r.rare.renames {
		return sources[i], true
	}
	return r.Field(name)
}

func (r *Record) untaggedResult() string {
	if r.Kind != Puzzle || r.Err != nil {
		return ""
	}
	result := r.Result()
	if result == "" || result == "*" {
		return ""
	}
	_, isTagged := r.Field("Result")
	if _, isCopied := r.Field("src.Result"); isTagged || isCopied {
		return ""
	}
	return result
}

func (r *Record) isInTable() bool {
	switch r.format.(type) {
	case *tableFormat, *parquetBatch:
		return true
	}
	return false
}

// distinct also returns each name's place. It leaves out a repeat that adds nothing, but keeps the columns of a table whole.
func distinct(fields []Field, areColumns bool) (named []Field, index map[string]int) {
	owners := make(map[string]int, len(fields)) // the field that keeps each name
	for i, field := range fields {
		name := string(bytes.TrimPrefix(field.Name, copyPrefix))
		if owner, isTaken := owners[name]; !isTaken || isCopy(field) && !isCopy(fields[owner]) {
			owners[name] = i
		}
	}
	index = make(map[string]int, len(fields))
	repeats := map[string]int{}
	for i, field := range fields {
		field.Name = bytes.TrimPrefix(field.Name, copyPrefix)
		name := string(field.Name)
		if owner := owners[name]; owner != i {
			if len(field.Value) == 0 || !areColumns && bytes.Equal(field.Value, fields[owner].Value) {
				continue
			}
			for isTaken := true; isTaken; _, isTaken = owners[string(field.Name)] {
				repeats[name]++
				field.Name = []byte(name + "_" + strconv.Itoa(repeats[name]+1))
			}
			owners[string(field.Name)] = i
		}
		index[string(field.Name)], named = len(named), append(named, field)
	}
	return named, index
}

// Header returns the Sources that every row of a table has, without values, or nil if the input names no columns.
func (r *Reader) Header() []Field {
	if r.layout.Header == nil && r.parquet == nil {
		return nil
	}
	header, _ := distinct(fieldsNamed(r.layout.Names), true)
	return header
}

func fieldsNamed(names [][]byte) (fields []Field) {
	for _, name := range names {
		fields = append(fields, Field{Name: name})
	}
	return fields
}

// HeaderLine returns the header of a table in text as it is written, or nil.
func (r *Reader) HeaderLine() []byte { return r.layout.Header }

// AllSources yields the Sources of one record after another. It reads to the end only where
// their names can differ from the Header, and stops at an error, which reading the records will meet again.
func (r *Reader) AllSources(yield func([]Field) bool) {
	header := r.Header()
	isPlain := header != nil && len(header) == len(r.layout.Names)
	varies := !isPlain || r.layout.MayHoldTags()
	sample := int64(sniff.SampledRecords)
	if r.parquet == nil && !r.source.Steady {
		sample = 1 // as the rows of a pipe are answered when they come
	}
	if isPlain {
		r.ReadOnly(func(string) bool { return false })
	}
	for rec, err := range r.Records() {
		if err != nil || !yield(rec.Sources()) {
			return
		}
		varies = varies || rec.hasFieldsBeyond(len(header))
		if !varies && rec.Number >= sample {
			return
		}
	}
}

// hasFieldsBeyond reports whether a row has more Sources than its table has columns, or has some from within a cell.
func (r *Record) hasFieldsBeyond(columns int) bool {
	return len(r.Sources()) > columns || len(r.rare.embedded) > 0 || r.untaggedResult() != ""
}
