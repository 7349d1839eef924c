//go:build !purego

// Package avx512 says whether the assembly kernels can run. Each has a twin in Go, which tests hold it to.
package avx512

import "golang.org/x/sys/cpu"

// Available is true on processors from Intel's Ice Lake and AMD's Zen 4 on, unless they lack AVX-512.
var Available = cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL &&
	cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasBMI2
