//go:build !amd64 || purego

package reader

func findDelimiters(*cellEnds, []byte, byte) int { panic("reader: this build has no assembly") }
