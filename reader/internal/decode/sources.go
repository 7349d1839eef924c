package decode

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// The fields as src.* has them: all that a record holds, and no name twice.

var copyPrefix, resultTag = []byte(schema.CopyPrefix), []byte("Result")

func isCopy(f field.Field) bool { return schema.IsCopy(f.Name) }

// Sources is reader.Record.Sources.
func (r *Record) Sources() []field.Field {
	v := r.currentViews()
	if v.hasSources {
		return v.sources
	}
	fields, result, t := r.Fields(), r.untaggedResult(), r.reading.table
	isPlainRow := t != nil && t.hasPlainNames && len(fields) <= len(t.Names) && len(r.Found) == 0
	v.sources, v.hasSources, v.renames = fields, true, result != "" || !isPlainRow && needsRenaming(fields)
	if v.renames {
		v.sources, v.sourceIndex = distinct(fields, r.reading.fields == columns)
	}
	if result != "" {
		v.sourceIndex[string(resultTag)] = len(v.sources)
		v.sources = field.Append(v.sources, resultTag, []byte(result))
	}
	return v.sources
}

func needsRenaming(fields []field.Field) bool {
	return slices.ContainsFunc(fields, isCopy) || field.MayRepeat(fields)
}

// Source is Field for one of the Sources.
func (r *Record) Source(name string) (found field.Field, ok bool) {
	v := r.currentViews()
	if !v.hasSources {
		r.Sources()
	}
	if !v.renames {
		return r.among(v.sources, name)
	}
	if i, ok := v.sourceIndex[name]; ok {
		return v.sources[i], true
	}
	return r.Field(name)
}

func (r *Record) untaggedResult() string {
	if r.Kind != notation.Puzzle && len(r.Moves) == 0 || r.Err != nil {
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

// HasFieldsBeyond reports whether a row has more Sources than its table has columns, or has some from within a cell.
func (r *Record) HasFieldsBeyond(columns int) bool {
	return len(r.Sources()) > columns || len(r.embedded()) > 0 || r.untaggedResult() != ""
}

// Header returns the Sources of a table with those columns, without values.
func Header(names [][]byte) []field.Field {
	header, _ := distinct(fieldsNamed(names), true)
	return header
}

func fieldsNamed(names [][]byte) (fields []field.Field) {
	for _, name := range names {
		fields = field.Append(fields, name, nil)
	}
	return fields
}

// distinct also returns each name's place. It leaves out a repeat that adds nothing, but keeps the columns of a table whole.
func distinct(fields []field.Field, areColumns bool) (named []field.Field, index map[string]int) {
	owners := make(map[string]int, len(fields)) // the field that keeps each name
	for i, f := range fields {
		name := string(bytes.TrimPrefix(f.Name, copyPrefix))
		if owner, isTaken := owners[name]; !isTaken || isCopy(f) && !isCopy(fields[owner]) {
			owners[name] = i
		}
	}
	index = make(map[string]int, len(fields))
	repeats := map[string]int{}
	for i, f := range fields {
		f.Name = bytes.TrimPrefix(f.Name, copyPrefix)
		name := string(f.Name)
		if owner := owners[name]; owner != i {
			if len(f.Value) == 0 || !areColumns && bytes.Equal(f.Value, fields[owner].Value) {
				continue
			}
			for isTaken := true; isTaken; _, isTaken = owners[string(f.Name)] {
				repeats[name]++
				f.Name = []byte(name + "_" + strconv.Itoa(repeats[name]+1))
			}
			owners[string(f.Name)] = i
		}
		index[string(f.Name)], named = len(named), append(named, f)
	}
	return named, index
}
