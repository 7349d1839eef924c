//go:build !windows

package cli

// switchColourOn has nothing to do: these terminals obey escape sequences as they are.
func switchColourOn() bool { return true }
