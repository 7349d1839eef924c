// Package cpulevel picks the assembly kernels that this processor can run. Each
// kernel has a twin in Go, which tests hold it to, so the level changes no result.
package cpulevel

// A Level is a set of instructions. Each includes those below it.
type Level uint8

// The levels.
const (
	Portable Level = iota // Go alone
	AVX2                  // Intel from Haswell on, and AMD from Zen
	AVX512                // Intel from Ice Lake on, where it has AVX-512, and AMD from Zen 4
)

func (l Level) String() string { return [...]string{"portable", "avx2", "avx512"}[l] }

// GODEBUG returns the value of that variable which keeps a program from going above l.
func (l Level) GODEBUG() string { return [...]string{"cpu.avx2=off", "cpu.avx512f=off", ""}[l] }

// Current is the highest level that the processor and the build have. Only tests and the profiler lower it.
var Current = detect()
