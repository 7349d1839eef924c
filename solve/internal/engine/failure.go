package engine

import (
	"errors"
	"fmt"
)

// A Failure is the other program's fault on one record. The program is restarted for the next.
type Failure struct {
	Code   string // crash, timeout or bad_reply
	Reason string
}

func (f *Failure) Error() string { return f.Reason }

// IsFatal reports whether err says that the program is of no use for later records either.
func IsFatal(err error) bool {
	_, isOnce := errors.AsType[*Failure](err)
	return err != nil && !isOnce && !errors.Is(err, ErrNoChess960)
}

func isCrash(err error) bool {
	failure, ok := errors.AsType[*Failure](err)
	return ok && failure.Code == Crash
}

// The codes of failures.
const (
	Crash    = "crash"
	Timeout  = "timeout"
	BadReply = "bad_reply"
)

// ErrNeverStarts is in the error for a program that could not be got going at all.
var ErrNeverStarts = errors.New("does not start")

func neverStarts(words []string, cause error) error {
	return fmt.Errorf("%s %w: %s", Quote(words...), ErrNeverStarts, cause.Error())
}
