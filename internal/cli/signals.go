package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/input"
)

// stopGrace is how long a run gets to stop at a row's end. One that is stuck on a full pipe is then cut off.
const stopGrace = 900 * time.Millisecond

// briefRun is how long a brief run gets before it too waits for signals.
const briefRun = 10 * time.Millisecond

// interruptible returns a context that Ctrl-C and SIGTERM cancel. It also makes a closed pipe an error from Write, so that
// the run can tidy up. Waiting for signals takes two threads, and so a tenth of the time of a run that is likely to be brief.
func interruptible(isBrief bool) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	if isBrief {
		signal.Ignore(syscall.SIGPIPE)
		time.AfterFunc(briefRun, func() { cancelOnSignal(cancel) })
	} else {
		cancelOnSignal(cancel)
	}
	return ctx
}

// isBrief reports whether a run has little input and no search, and leaves no file or process to tidy up.
func (in *invocation) isBrief(inputs []input.Input) bool {
	const little = 4 << 10
	isLittle := len(inputs) == 1 && 0 <= inputs[0].Size && inputs[0].Size <= little
	return isLittle && in.output+in.summary == "" && !in.withEngine().MayBeSlow()
}

func cancelOnSignal(cancel context.CancelFunc) {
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
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
