package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

// IsStaged reports whether path is a regular file, or a new one, rather than a pipe or device.
func IsStaged(path string) bool {
	info, err := os.Stat(path)
	isDescriptor := path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
	isNewOrRegular := err != nil || info.Mode().IsRegular()
	return !IsStandard(path) && !isDescriptor && isNewOrRegular
}

var errBusy = errors.New("another run is writing it")

// stage opens and locks the partial file. old describes the file that is there now, if there is one.
func (o *Output) stage(path string, old fs.FileInfo, inputs []input.Input) error {
	o.final = followLinks(path)
	o.side = sideName(o.final)
	for _, ending := range files.Unfinished {
		if err := cmp.Or(refuseSideFile(o.final+ending, inputs), refuseSideFile(o.side+ending, inputs)); err != nil {
			return err
		}
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
		if mode&0o222 == 0 {
			return fs.ErrPermission // a rename would not ask
		}
	}
	o.mark()
	file, err := os.OpenFile(o.Partial(), os.O_RDWR|os.O_CREATE|noFollow, mode)
	if err != nil {
		if !isThere(o.Partial()) {
			o.unmark()
		}
		return err
	}
	opened, _ := file.Stat()
	// The run that held the lock may have renamed the file before it let go.
	if locked := lock(file); !locked || !isAt(opened, o.Partial()) {
		return errors.Join(errBusy, file.Close())
	}
	o.stored = journal{file: file, summed: true}
	if old != nil {
		_ = file.Chmod(mode) // not every file system has modes
	}
	return nil
}

// refuseSideFile returns an error if writing one of the files beside the output would change another file.
func refuseSideFile(path string, inputs []input.Input) error {
	info, _ := os.Lstat(path) // mostly it is not there
	if info != nil && (!info.Mode().IsRegular() || hasOtherNames(info)) {
		return fmt.Errorf("%s is a link or no plain file, and the run needs that name: remove it", path)
	}
	return RefuseInput(path, info, inputs)
}

func isAt(info fs.FileInfo, path string) bool {
	now, err := os.Lstat(path)
	return err == nil && os.SameFile(info, now)
}

// followLinks returns the file that path leads to, which need not exist, so that a link stays a link.
func followLinks(path string) string {
	for range 40 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.EvalSymlinks(filepath.Dir(path)); !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}
