//go:build !amd64 || purego

package cpulevel

func detect() Level { return Portable }
