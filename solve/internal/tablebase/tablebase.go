// Package tablebase owns the reading of Syzygy endgame tables: who wins a position of few men, and how soon a capture or pawn move comes.
package tablebase

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// ErrNoTable says that no table can have a position, or that a file which it needs is missing. Any other error is a bad file.
var ErrNoTable = errors.New("no table has the position")

// A Set is the tables of some folders. Goroutines may share it.
type Set struct {
	files    [len(kinds)]map[Material]*file // under both colours
	missing  [len(kinds)]sync.Map           // of each Material that was asked for in vain
	unsummed atomic.Bool
}

// Open lists the folders, and reads no file yet. Of two files for one table, the first counts.
func Open(folders ...string) (*Set, error) {
	s := &Set{files: [...]map[Material]*file{{}, {}}}
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		hasTables := false
		for _, entry := range entries {
			hasTables = s.add(folder, entry.Name()) || hasTables
		}
		if !hasTables {
			return nil, fmt.Errorf("%s has no Syzygy tables, which are files such as KQvK.rtbw", folder)
		}
	}
	return s, nil
}

// add reports whether the name is that of a table.
func (s *Set) add(folder, name string) bool {
	for k, files := range s.files {
		stem, isOfKind := strings.CutSuffix(name, kinds[k].ending)
		if m, err := ParseMaterial(stem); isOfKind && err == nil {
			f := cmp.Or(files[m], s.newFile(filepath.Join(folder, name), kind(k), m))
			files[m], files[m.swapped()] = f, f
			return true
		}
	}
	return false
}

// Close unmaps the files at once, and not only when the Set is collected. Nothing may be asked during or after it.
func (s *Set) Close() {
	for _, files := range s.files {
		for _, f := range files {
			if f.data != nil {
				f.unmap.Stop()
				_ = f.data.Unmap()
			}
		}
	}
}

// Missing names the files that were needed so far and are in no folder, those of the fewest men first.
func (s *Set) Missing() (names []string) {
	for k := range s.missing {
		for m := range s.missing[k].Range {
			names = append(names, m.(Material).tableName()+kinds[k].ending)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return slices.Compact(names)
}

// UsedUnsummed reports whether a file over MostSummed has been used.
func (s *Set) UsedUnsummed() bool { return s.unsummed.Load() }

func (s *Set) open(k kind, m Material) (*file, *table, error) {
	f := s.files[k][m]
	if f == nil {
		if _, isKnown := s.missing[k].Load(m); !isKnown {
			s.missing[k].Store(m, true)
		}
		return nil, nil, ErrNoTable
	}
	t, err := f.table()
	return f, t, err
}

// covers reports whether p is of the kind that tables hold: two kings, few men, no castling rights and no pawn on a back rank.
func covers(p *rules.Position) bool {
	isSmall := p.Occupied().Count() <= mostMen && p.CastlingRooks() == 0
	return isSmall && p.All(rules.King).Count() == 2 && p.All(rules.Pawn)&(rules.Rank1|rules.Rank8) == 0
}

// ask runs a probe. A file that shrinks, or whose disk fails, while it is mapped gives an error and no crash.
func ask[Answer any](p *rules.Position, probe func() (Answer, error)) (answer Answer, err error) {
	if !covers(p) {
		return answer, ErrNoTable
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		failure := recover()
		if _, isFault := failure.(interface{ Addr() uintptr }); isFault {
			err = fmt.Errorf("a table that %s needs can no longer be read", materialOf(p))
		} else if failure != nil {
			panic(failure)
		}
	}()
	return probe()
}
