package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// stopGrace is how long a run gets to stop at a row's end. One that is stuck on a full pipe is then cut off.
const stopGrace = 900 * time.Millisecond

// interruptible returns a context that Ctrl-C and SIGTERM cancel. It also makes
// a closed pipe an error from Write, so that the run can tidy up.
func interruptible() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	go func() {
		for <-signals == syscall.SIGPIPE {
			continue
		}
		cancel()
		time.Sleep(stopGrace)
		say("puzzlemill: interrupted")
		os.Exit(exitInterrupted)
	}()
	return ctx
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
