//go:build unix

package output

import (
	"errors"
	"os"
	"syscall"
)

// lock reports false if another process holds the file. The lock ends with the
// process, however that ends. A file system without locks goes unguarded.
func lock(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
