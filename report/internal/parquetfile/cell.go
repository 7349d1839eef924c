package parquetfile

import (
	"encoding/binary"
	"strings"
)

// A row is its cells in turn. Each starts with its length plus one, as a varint, and null has only a 0.

// AppendNull appends a cell of any kind.
func AppendNull(row []byte) []byte { return append(row, 0) }

// AppendNumber appends an Int, a Bool as 0 or 1, or the bits of a Float.
func AppendNumber(row []byte, n int64) []byte {
	return binary.LittleEndian.AppendUint64(append(row, numberBytes+1), uint64(n))
}

const numberBytes = 8

// BeginText starts a cell, to which the caller appends that much UTF-8: a Text, or a List with one space between its items.
func BeginText(row []byte, length int) []byte { return binary.AppendUvarint(row, uint64(length+1)) }

// innerSpace stands for a space within an item. UTF-8 never has it.
const innerSpace = "\xff"

// AppendPhrases appends a List whose items may have spaces.
func AppendPhrases(row []byte, items []string) []byte {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = strings.ReplaceAll(item, " ", innerSpace)
	}
	text := strings.Join(words, " ")
	return append(BeginText(row, len(text)), text...)
}
