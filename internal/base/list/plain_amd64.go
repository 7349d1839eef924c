//go:build !purego

package list

import (
	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// hasPlainWords is hasPlainWordsInGo, without a branch on the length where the list fits three registers that overlap by a byte.
func hasPlainWords(list []byte) bool {
	const register = 32
	if cpulevel.Current == cpulevel.Portable || cap(list) < register || len(list) > 3*register-2 {
		return hasPlainWordsInGo(list)
	}
	return hasPlainWordsAVX2(list, &wordLanes)
}

// hasPlainWordsAVX2 reads a whole register even of a shorter list.
//
//go:noescape
func hasPlainWordsAVX2(list []byte, t *wordTables) bool

// wordTables are the Nibbles of letters, digits and the space, and two constants in every lane.
type wordTables struct{ high, low, nibble, space [32]byte }

var wordLanes = func() (t wordTables) {
	members := ascii.NewSet(" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	t.high, t.low = members.Nibbles()
	for i := range t.space {
		t.nibble[i], t.space[i] = 15, ' '
	}
	return t
}()
