//go:build unix

package testkit

import (
	"testing"

	"golang.org/x/sys/unix"
)

// NewPage returns a Page that lasts as long as the test.
func NewPage(t testing.TB) Page {
	memory, err := unix.Mmap(-1, 0, 3*pageBytes, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	Must(t, err)
	t.Cleanup(func() { Must(t, unix.Munmap(memory)) })
	page := memory[pageBytes : 2*pageBytes : 2*pageBytes]
	Must(t, unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE))
	return page
}
