// Package frame owns how pieces of bytes are kept apart in one buffer: a length, then that many bytes.
package frame

import (
	"encoding/binary"
	"slices"
)

// Append appends content as a frame.
func Append(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

// Cut returns the content of the first of some frames, and the others.
func Cut(frames []byte) (content, rest []byte) {
	length, size := uint64(frames[0]), 1
	if length >= 0x80 {
		length, size = binary.Uvarint(frames)
	}
	return frames[size:][:length], frames[size+int(length):]
}

// Close makes a frame of what dst has from start on.
func Close(dst []byte, start int) []byte {
	var length [binary.MaxVarintLen64]byte
	return slices.Insert(dst, start, binary.AppendUvarint(length[:0], uint64(len(dst)-start))...)
}
