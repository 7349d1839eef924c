package parquetfile

import (
	"encoding/binary"

	"github.com/klauspost/compress/huff0"
	"github.com/klauspost/compress/zstd"
)

// A packing is a way to make a zstd frame.
//
// Unrelated positions repeat little but a few letters at a time. Searching for those takes most of the time
// of a run, and saves little over short codes for frequent bytes. So both ways are tried on the start of each chunk.
type packing uint8

const (
	untried packing = iota
	withMatches
	codesAlone
)

const (
	leastTried  = 4 << 10 // a smaller page is always searched
	mostTried   = 64 << 10
	leastSaving = 0.25 // the part that matches must save
)

// A packer is the room that packing takes.
type packer struct {
	matcher *zstd.Encoder
	coder   huff0.Scratch
	trial   []byte
}

// pack appends a frame of src, whose first bytes may be of another sort than the rest: the lengths before some texts.
func (p *packer) pack(dst, src []byte, first int, way *packing) []byte {
	if len(src)-first < leastTried {
		return p.appendMatched(dst, src)
	}
	if *way == untried {
		*way = p.try(src[first:min(len(src), first+mostTried)])
	}
	if *way == codesAlone {
		return p.appendCoded(dst, src, first)
	}
	return p.appendMatched(dst, src)
}

func (p *packer) try(sample []byte) packing {
	p.trial = p.appendCoded(p.trial[:0], sample, 0)
	coded := len(p.trial)
	p.trial = p.appendMatched(p.trial[:0], sample)
	if float64(coded-len(p.trial)) < leastSaving*float64(coded) {
		return codesAlone
	}
	return withMatches
}

func (p *packer) appendMatched(dst, src []byte) []byte {
	if p.matcher == nil {
		p.matcher, _ = zstd.NewWriter(nil, // which fails only on a bad option
			zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(pageBytes),
			zstd.WithAllLitEntropyCompression(true), zstd.WithZeroFrames(true), zstd.WithEncoderCRC(false), zstd.WithLowerEncoderMem(true))
	}
	return p.matcher.EncodeAll(src, dst)
}

// appendCoded appends a frame whose blocks have only literals, in Huffman codes where those are shorter. See RFC 8878, section 3.1.1.
func (p *packer) appendCoded(dst, src []byte, first int) []byte {
	const (
		frameStart      = "\x28\xb5\x2f\xfd\xa0" // one segment, whose size follows in four bytes
		blockBytes      = 128 << 10
		rawBlock        = 0 << 1
		codedBlock      = 2 << 1
		codedLiterals   = 2 | 3<<2 // in four streams, with sizes of 18 bits
		literalsHeader  = 5
		noSequences     = 0
		blockOverhead   = literalsHeader + 1
		leastCodedBytes = 1 << 10
	)
	dst = binary.LittleEndian.AppendUint32(append(dst, frameStart...), uint32(len(src)))
	p.coder.Reuse, p.coder.WantLogLess = huff0.ReusePolicyNone, 5 // the codes must save a 32nd
	for len(src) > 0 {
		block := src[:min(len(src), blockBytes)]
		if first > 0 {
			block = block[:min(len(block), first)]
		}
		src, first = src[len(block):], first-len(block)
		last := 0
		if len(src) == 0 {
			last = 1
		}
		coded, _, err := huff0.Compress4X(block, &p.coder)
		if err != nil || len(block) < leastCodedBytes { // the error says that codes do not suit it
			dst = append(appendBits(dst, uint64(last|rawBlock|len(block)<<3), 3), block...)
			continue
		}
		dst = appendBits(dst, uint64(last|codedBlock|(len(coded)+blockOverhead)<<3), 3)
		dst = appendBits(dst, codedLiterals|uint64(len(block))<<4|uint64(len(coded))<<22, literalsHeader)
		dst = append(append(dst, coded...), noSequences)
	}
	return dst
}

func appendBits(dst []byte, bits uint64, bytes int) []byte {
	return binary.LittleEndian.AppendUint64(dst, bits)[:len(dst)+bytes]
}
