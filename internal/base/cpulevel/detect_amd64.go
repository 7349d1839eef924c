//go:build !purego

package cpulevel

import "golang.org/x/sys/cpu"

// detect obeys GODEBUG=cpu.avx512f=off and cpu.avx2=off. No kernel uses PDEP or
// PEXT, which are slow on AMD before Zen 3, so BMI2 needs no test of the model.
func detect() Level {
	x := &cpu.X86
	hasBitInstructions := x.HasBMI1 && x.HasBMI2 && x.HasPOPCNT
	hasBasic512 := x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL
	hasIceLake512 := x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512VPOPCNTDQ
	switch {
	case !x.HasAVX2 || !hasBitInstructions || leadingZerosOfOne() != 63:
		return Portable
	case hasBasic512 && hasIceLake512:
		return AVX512
	}
	return AVX2
}

// leadingZerosOfOne tries LZCNT, which package cpu does not report. A processor without it runs it as BSR.
func leadingZerosOfOne() int
