package tablebase

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/bits"
)

// A file ends in a checksum of all before it. That is CityHash 1.0's Crc128 of the Crc256 of each 16 MiB.
// No Go library has those two. Their variables mean nothing, and so have only letters.

const checksumSize = 16

func checksum(r io.Reader, size int64) ([]byte, error) {
	var digests []byte
	for chunk := make([]byte, min(size, 16<<20)); size > 0; size -= int64(len(chunk)) {
		chunk = chunk[:min(size, int64(len(chunk)))]
		if _, err := io.ReadFull(r, chunk); err != nil {
			return nil, err
		}
		digests = append(digests, cityCrc256(chunk)...)
	}
	return cityCrc128(digests), nil
}

const city0, city1, city3 = 0xc3a5c85c97cb3127, 0xb492b66fbe98f273, 0xc949d7c7509e6557

var little = binary.LittleEndian

func word(data []byte, at int) uint64 { return little.Uint64(data[at:]) }
func ror(x uint64, by int) uint64     { return bits.RotateLeft64(x, -by) }
func fold(x uint64) uint64            { return x ^ x>>47 }

func blend(x, y uint64) uint64 {
	const factor = 0x9ddfea08eb382d69
	return fold((y^fold((x^y)*factor))*factor) * factor
}

func spell(words ...uint64) (data []byte) {
	for _, w := range words {
		data = little.AppendUint64(data, w)
	}
	return data
}

func cityCrc256(data []byte) []byte {
	const stride, round, batch = 40, 240, 512
	var seed uint32
	if len(data) < round {
		seed, data = ^uint32(len(data)), append(make([]byte, 0, round), data...)[:round]
	}
	size := uint64(len(data))
	a, b, e := word(data, 56)+city0, word(data, 96)+city0, word(data, 184)+uint64(seed)
	c, d := blend(b, size), word(data, 120)*city0+size
	firstC, firstD, t := c, d, c+d

	// Each of a to e feeds a CRC of its own. The library is quick only on a batch, and inverts a CRC before and after.
	var lanes [5][8 * batch]byte
	crcs, castagnoli := [5]uint32{^seed, ^uint32(0), ^uint32(0), ^uint32(0), ^uint32(0)}, crc32.MakeTable(crc32.Castagnoli)
	steps, inRounds := (len(data)+stride-1)/stride, len(data)/round*(round/stride)
	for first := 0; first < steps; first += batch {
		count := min(batch, steps-first)
		for i := range count {
			s := (*[stride]byte)(data[min((first+i)*stride, len(data)-stride):])[:]
			if i%2 == 0 && first+i < inRounds {
				a, b, c, d, e, t = ror(b, 40), ror(c, 26), ror(d, 40), ror(e, 32), ror(t, 24), a
			} else {
				a, b, c, d, e, t = ror(b, 41)*city0, ror(c, 27)*city0, ror(d, 41)*city0, ror(e, 33)*city0, ror(t, 25)*city0, a
			}
			a, b, c, d, e = a+word(s, 0), b+word(s, 8), c+word(s, 16), d+word(s, 24), e+word(s, 32)
			little.PutUint64(lanes[0][8*i:], a)
			little.PutUint64(lanes[1][8*i:], b)
			little.PutUint64(lanes[2][8*i:], c)
			little.PutUint64(lanes[3][8*i:], d)
			little.PutUint64(lanes[4][8*i:], e)
		}
		for i := range lanes {
			crcs[i] = crc32.Update(crcs[i], castagnoli, lanes[i][:8*count])
		}
	}

	h, i := uint64(^crcs[1])<<32|uint64(^crcs[2]), uint64(^crcs[3])
	j := i<<32 | uint64(^crcs[4])
	a, b, c, d = blend(a, j), b+h, blend(c, uint64(^crcs[0]))+i, blend(d, e+firstC)
	i, j = i+blend(h, t), j+e
	e, g := blend(a, d)+j, blend(j, i)+c
	sum := e + blend(b, c) + a + g + h
	x := fold((a+g)*city0)*city0 + b
	y := fold(x*city0)*city0 + c
	z := fold((y+e)*city0) * city0
	return spell(sum, sum+firstD+x, sum+firstD+x+y, sum+firstD+x+y+z)
}

// cityCrc128 takes a multiple of 32 bytes.
func cityCrc128(data []byte) []byte {
	if len(data) > 900 {
		return cityCrc256(data)[16:]
	}
	x, y, rest := word(data, 0)^city3, word(data, 8), data[16:]
	if len(rest) < 128 {
		return cityShort(rest, x, y)
	}
	return cityLong(rest, x, y)
}

func cityShort(data []byte, a, b uint64) []byte {
	var c, d uint64
	size, last := uint64(len(data)), word(data, len(data)-8)
	if size == 16 {
		a, c = fold(a*city1)*city1, b*city1+(blend(word(data, 0), ror(last+size, 16))^last)
		d = fold(a + word(data, 0))
	} else {
		c = blend(last+city1, a)
		d = blend(b+size, c+word(data, len(data)-16))
		a += d
	}
	for ; len(data) > 16; data = data[16:] {
		a, c = (a^fold(word(data, 0)*city1)*city1)*city1, (c^fold(word(data, 8)*city1)*city1)*city1
		b, d = b^a, d^c
	}
	a, b = blend(a, c), blend(d, b)
	return spell(a^b, blend(b, a))
}

func cityLong(data []byte, x, y uint64) []byte {
	absorb := func(at int, a, b uint64) (uint64, uint64) {
		a += word(data, at)
		sum, last := a+word(data, at+8)+word(data, at+16), word(data, at+24)
		return sum + last, ror(b+a+last, 21) + ror(sum, 44) + a
	}
	z, v0 := uint64(len(data))*city1, ror(y^city1, 49)*city1+word(data, 0)
	v1, w0, w1 := ror(v0, 42)*city1+word(data, 8), ror(y+z, 35)*city1+x, ror(x+word(data, 88), 53)*city1
	tail := len(data) / 128 * 128
	for at := 0; at < tail; at += 64 {
		x, z = ror(z+w0, 33)*city1, ror(x+y+v0+word(data, at+8), 37)*city1^w1
		y = ror(y+v1+word(data, at+48), 42)*city1 + v0 + word(data, at+40)
		v0, v1 = absorb(at, v1*city1, z+w0)
		w0, w1 = absorb(at+32, x+w1, y+word(data, at+16))
	}
	x += ror(v0+z, 49) * city0
	z += ror(w0, 37) * city0
	for at := len(data) - 32; at+32 > tail; at -= 32 {
		y, w0 = ror(x+y, 42)*city0+v1, w0+word(data, at+16)
		x, z, w1 = x*city0+w0, z+w1+word(data, at), w1+v0
		v0, v1 = absorb(at, v0+z, v1)
	}
	x, y = blend(x, v0), blend(y+z, w0)
	return spell(blend(x+v1, w1)+y, blend(x+w1, y+v1))
}
