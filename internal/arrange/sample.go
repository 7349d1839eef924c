package arrange

import (
	"encoding/binary"
	"math/bits"
)

func sampleStep(o *Options) step {
	return step{
		flags: []Flag{
			{Name: "sample", Number: &o.Sample, Least: 1, InShortHelp: "solve show compare", Usage: "keep `N` rows at random, in input order"},
			{Name: "seed", Number: &o.Seed, InShortHelp: "generate", Usage: "the seed `N` of all that is chosen at random (default 0)"},
		},
		isOn:        o.Sample > 0,
		holdsRows:   true,
		picksAmong:  "--sample",
		whyNoResume: "--sample, which holds its rows until the end",
		isToldLast:  true,
		mayScout:    true,
		start:       startSample,
	}
}

func startSample(a *Arranger) (stage, error) {
	seed := uint64(a.Seed)
	byTicket := func(dst, _ []byte, at RowID) []byte { return binary.BigEndian.AppendUint64(dst, ticket(seed, at)) }
	s := keepBest(a, a.Sample, byTicket)
	s.skipsBad = true
	return s, nil
}

// ticket depends only on the seed and the row's place, so the choice is the same for any number of workers.
func ticket(seed uint64, at RowID) uint64 {
	seed = mix(seed, uint64(at.Input))
	seed = mix(seed, uint64(at.Record))
	seed = mix(seed, uint64(at.Ply))
	return mix(seed, 0)
}

func mix(seed, part uint64) uint64 {
	high, low := bits.Mul64(seed^0xa0761d6478bd642f, part^0xe7037ed1a0b428db)
	return high ^ low
}
