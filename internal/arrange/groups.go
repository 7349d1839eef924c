package arrange

import (
	"encoding/binary"
	"errors"
)

const mostGroups = 1_000_000

var errTooManyGroups = errors.New("there are more groups than the limit of 1,000,000: group by fewer columns, or by bands from --let")

// groups keeps a T for each name.
type groups[T any] struct {
	byName map[string]*group[T]
	recent [1 << recentBits]*group[T] // spares the common names the map
}

const recentBits = 10

type group[T any] struct {
	name  string
	value T
}

func newGroups[T any]() *groups[T] { return &groups[T]{byName: map[string]*group[T]{}} }

func (g *groups[T]) named(name []byte) (*T, error) {
	var ends uint64
	if len(name) >= 4 {
		ends = uint64(binary.LittleEndian.Uint32(name))<<32 | uint64(binary.LittleEndian.Uint32(name[len(name)-4:]))
	}
	recent := &g.recent[ends*0x9e3779b97f4a7c15>>(64-recentBits)]
	if *recent != nil && (*recent).name == string(name) {
		return &(*recent).value, nil
	}
	found := g.byName[string(name)]
	if found == nil {
		if len(g.byName) == mostGroups {
			return nil, errTooManyGroups
		}
		found = &group[T]{name: string(name)}
		g.byName[found.name] = found
	}
	*recent = found
	return &found.value, nil
}
