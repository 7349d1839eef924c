//go:build !amd64 || purego

// Package avx512 says whether the assembly kernels can run. Each has a twin in Go, which tests hold it to.
package avx512

// Available is false, as this build has no assembly.
const Available = false
