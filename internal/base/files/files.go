// Package files holds what reading and writing files must agree on.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
)

// The files that stand beside an output until it is whole, by their endings.
const (
	Partial        = ".partial"
	Checkpoint     = ".checkpoint"
	Keys           = ".checkpoint-keys"
	NextCheckpoint = ".checkpoint-next"
)

// Unfinished lists those endings.
var Unfinished = []string{Partial, Checkpoint, Keys, NextCheckpoint}

// IsUnfinished reports whether a name has one of them.
func IsUnfinished(name string) bool { return slices.Contains(Unfinished, filepath.Ext(name)) }

// Error names the file as the user did, and leaves out the system call. It returns nil for nil.
func Error(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// ErrUnsupported is in the error for a file that is sound, but packed in a way that cannot be read. What the file is follows its word.
var ErrUnsupported = errors.New("unsupported")
