// Package board owns the plain reading and writing of a FEN's first field. It knows how a board is
// spelled, and nothing of what may stand on it. Only the rules have a faster twin of it.
package board

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// Men holds a FEN letter, or 0, for each square in the order a1, b1 ... h8.
type Men [64]byte

// At returns the letter on a file and rank that count from 0, or 0 if the square is empty.
func (m *Men) At(file, rank int) byte { return m[8*rank+file] }

// Count returns the number of men.
func (m *Men) Count() int { return len(m) - bytes.Count(m[:], []byte{0}) }

// Field returns a FEN's first field, which ends at the first space.
func Field(fen []byte) []byte {
	if end := bytes.IndexByte(fen, ' '); end >= 0 {
		return fen[:end]
	}
	return fen
}

// Decode reads a FEN's first field, and nothing more. It allocates only for an error, which names the first fault.
func Decode(field []byte) (Men, error) {
	if err := checkRanks(field); err != nil {
		return Men{}, err
	}
	var men Men
	for rank := 7; rank >= 0; rank-- {
		var text []byte
		text, field, _ = bytes.Cut(field, []byte{'/'})
		if err := men.setRank(rank, text); err != nil {
			return Men{}, err
		}
	}
	return men, nil
}

func checkRanks(field []byte) error {
	ranks := bytes.Count(field, []byte{'/'}) + 1
	switch {
	case isCrazyhouse(field, ranks):
		return code.UnsupportedVariant.Errorf("crazyhouse: the board has a pocket or a promoted piece")
	case len(field) == 0:
		return code.BadFEN.Errorf("the FEN is empty")
	case ranks == 1:
		return code.BadFEN.Errorf("%s is no board: it has no / between ranks", code.Quote(field))
	case ranks != 8:
		return code.BadFEN.Errorf("the board has %d ranks, not 8", ranks)
	}
	return nil
}

// isCrazyhouse knows a pocket in brackets or as a ninth rank, and the ~ of a promoted piece.
func isCrazyhouse(field []byte, ranks int) bool {
	last := field[bytes.LastIndexByte(field, '/')+1:]
	isPocket := len(last) > 0 && len(last) != 8 && len(bytes.Trim(last, "PNBRQpnbrq")) == 0
	return ranks == 9 && isPocket || ranks >= 8 && bytes.ContainsAny(field, "[~")
}

func (m *Men) setRank(rank int, text []byte) error {
	file := 0
	for _, c := range string(text) {
		switch {
		case '1' <= c && c <= '9':
			file += int(c - '0')
		case !strings.ContainsRune("PNBRQKpnbrqk", c):
			return code.BadFEN.Errorf("rank %d has %q, which is no piece", rank+1, c)
		default:
			if file < 8 {
				m[8*rank+file] = byte(c)
			}
			file++
		}
	}
	if file != 8 {
		return code.BadFEN.Errorf("rank %d has %d squares", rank+1, file)
	}
	return nil
}

// AppendTo appends the FEN's first field to dst.
func (m *Men) AppendTo(dst []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch man := m.At(file, rank); {
			case man != 0:
				dst = append(dst, man)
			case file > 0 && m.At(file-1, rank) == 0:
				dst[len(dst)-1]++
			default:
				dst = append(dst, '1')
			}
		}
		if rank > 0 {
			dst = append(dst, '/')
		}
	}
	return dst
}
