// Package cli owns the command line: commands, flags, help and the exit status.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
)

// The exit statuses, besides 0.
const (
	exitBadRecords  = 1
	exitFailed      = 2
	exitDisagreed   = 3
	exitInterrupted = 130
)

// A command is a choice of records and columns.
type command struct {
	name      string
	arguments string // as the usage line shows them
	purpose   string // in the list of commands
	about     string // what its own help adds to that
	examples  string // those after an empty line are only in the full help
	flags     []flagGroup
	format    string // the default, if it is not CSV
	table     string // what it writes in place of CSV, unless columns are chosen
	unit      string // what its summary counts, if not records
	run       func(*invocation) error
}

func commands() []command {
	return []command{
		solveCommand(), showCommand(), verifyCommand(), mineCommand(), countCommand(), compareCommand(), generateCommand(),
		inspectCommand(), columnsCommand(), completionCommand(),
	}
}

func commandNames() (names []string) {
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

// An invocation is one run of the program.
type invocation struct {
	settings
	command   command
	named     bool // the command was named, not taken as the default
	arguments []string
	flags     *pflag.FlagSet
	given     []string        // the flags, each as --name=value
	pattern   *output.Pattern // of -o, if that names columns
	parts     []string        // of a split, if -o names its column
	alsoRead  []input.Input   // besides the inputs: the baseline and what is excluded
	widens    bool            // its columns are more than the plain ones, as its checkpoints must say
	status    int             // as the records have earned it

	tell func(string) // prints a line clear of the progress bar, once the run has begun
}

// Main runs the program and returns its exit status.
func Main(arguments []string) int {
	in := &invocation{arguments: arguments, command: solveCommand()}
	err := in.execute()
	if err != nil && !isClosedPipe(err) {
		say("puzzlemill: " + err.Error())
	}
	return in.exitStatus(err)
}

func (in *invocation) execute() error {
	arguments, err := asCmdMeantThem(in.arguments)
	if err != nil {
		return err
	}
	if len(arguments) > 0 && arguments[0] == "help" {
		arguments = append(slices.Clone(arguments[1:]), "--help")
	}
	if c, rest, ok := cutCommand(arguments); ok {
		in.command, in.named, arguments = c, true, rest
	}
	if err := in.parseFlags(arguments); err != nil {
		return err
	}
	if err := in.refuseQuotedNames(); err != nil {
		return err
	}
	switch {
	case in.help || in.helpAll:
		return printOut(in.helpText(helpWidth()))
	case in.version:
		return printOut("puzzlemill " + version() + "\n")
	}
	return in.command.run(in)
}

// exitStatus is the one place that picks the status.
func (in *invocation) exitStatus(err error) int {
	switch {
	case in.status == exitDisagreed:
		return exitDisagreed
	case err == nil || isClosedPipe(err) || errors.Is(err, arrange.ErrStopped):
		return in.status
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	return exitFailed
}

func printOut(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	return err
}

func (in *invocation) warn(warning string) {
	if !in.quiet {
		say("puzzlemill: warning: " + warning)
	}
}

func (in *invocation) warnOfEach(warnings []string) {
	for _, warning := range warnings {
		in.warn(warning)
	}
}

// say prints one line to standard error.
func say(message string) { fmt.Fprintln(os.Stderr, printable.Line(message)) }
