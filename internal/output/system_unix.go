//go:build unix

package output

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// lock reports false if another process holds the file. The lock ends with the
// process, however that ends. A file system without locks goes unguarded.
func lock(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// noFollow makes opening a symbolic link fail.
const noFollow = syscall.O_NOFOLLOW

// hasOtherNames reports whether a file has hard links.
func hasOtherNames(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink > 1
}
