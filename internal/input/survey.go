package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
)

// What a run must know of all its inputs before it writes a header. An input that cannot be read is left for the run to report.

// readers yields each input that holds records, open at its start.
func (f *Feed) readers(yield func(*reader.Reader) bool) {
	defer f.Close()
	for ; f.open() == nil && yield(f.reader); f.index++ {
		f.Close()
	}
}

// Kinds says whether some input has puzzles, in the sense of reader.Outline, and whether some has other records.
type Kinds struct{ Puzzles, Others bool }

// Kinds looks at the start of each input.
// A table with the header of the last one is of its kind, which spares a folder most of the guessing.
// It uses the Feed up.
func (f *Feed) Kinds(ctx context.Context) (kinds Kinds) {
	for r := range f.readers {
		if has, isKnown := r.HasPuzzles(); isKnown {
			kinds = Kinds{kinds.Puzzles || has, kinds.Others || !has}
		}
		if kinds.Puzzles && kinds.Others || ctx.Err() != nil {
			break
		}
		for header := r.HeaderLine(); header != nil && f.index+1 < len(f.inputs) && f.inputs[f.index+1].startsWith(header); {
			f.index++
		}
	}
	return kinds
}

// LaterGames names the first input after the open one whose outline has Games, or returns "". It leaves pipes unread.
func (f *Feed) LaterGames(ctx context.Context) string {
	later := NewFeed(slices.DeleteFunc(slices.Clone(f.inputs[f.index+1:]), Input.IsStream), f.options)
	for r := range later.readers {
		if r.Outline().Games {
			return later.Name()
		} else if ctx.Err() != nil {
			break
		}
	}
	return ""
}

func (i Input) startsWith(line []byte) bool {
	file, err := i.Open()
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, len(line)+1)
	_, err = io.ReadFull(file, start)
	return err == nil && bytes.Equal(bytes.TrimRight(start, "\r\n"), line)
}

var errTooManySources = errors.New("src.* stands for more columns than the limit of 16,384: name some in -c, or write JSON")

// Sources returns the names of reader.Record.Sources in all records, or in at least the first so many, in the order in which they come up.
// It uses the Feed up.
func (f *Feed) Sources(ctx context.Context, records int) ([]string, error) {
	const checkEvery = 1024
	var names nameList
	count := 0
	for r := range f.readers {
		names.add(r.Header())
		for fields := range r.AllSources {
			names.add(fields)
			count++
			switch {
			case len(names.all) > reader.MostColumns:
				return nil, errTooManySources
			case count%checkEvery == 0 && ctx.Err() != nil:
				return nil, ctx.Err()
			case count >= records:
				return append([]string{}, names.all...), nil
			}
		}
	}
	return append([]string{}, names.all...), nil
}

// A nameList takes names that differ only in case for one, unless a record has both.
type nameList struct {
	all    []string
	exact  map[string]bool
	folded map[string]bool
}

func (l *nameList) add(fields []reader.Field) {
	if !slices.ContainsFunc(fields, func(field reader.Field) bool { return !l.exact[string(field.Name)] }) {
		return
	}
	if l.exact == nil {
		l.exact, l.folded = map[string]bool{}, map[string]bool{}
	}
	spellings := map[string]int{}
	for _, field := range fields {
		spellings[strings.ToLower(string(field.Name))]++
	}
	for _, field := range fields {
		name := string(field.Name)
		if folded := strings.ToLower(name); !l.exact[name] && (!l.folded[folded] || spellings[folded] > 1) {
			l.all, l.exact[name], l.folded[folded] = append(l.all, name), true, true
		}
	}
}
