package cli

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// Windows' cmd knows no single quotes, and passes them on.

// asCmdMeantThem returns the arguments with Windows' /? as --help. It refuses text in single quotes that cmd has split at a space.
func asCmdMeantThem(arguments []string) ([]string, error) {
	if runtime.GOOS != "windows" {
		return arguments, nil
	}
	arguments = slices.Clone(arguments)
	for i, argument := range arguments {
		value := argument
		if strings.HasPrefix(argument, "--") {
			_, value, _ = strings.Cut(argument, "=")
		}
		switch {
		case argument == "/?" || argument == "-?":
			arguments[i] = "--help"
		case strings.HasPrefix(value, "'") && strings.Count(value, "'") == 1 && hasClosingQuote(arguments[i+1:]):
			return nil, quotesPassedOn(argument)
		}
	}
	return arguments, nil
}

// refuseQuotedNames keeps -o 'out.pgn' from writing CSV to a file whose name has the quotes.
func (in *invocation) refuseQuotedNames() error {
	for _, name := range []string{in.output, in.summary} {
		if runtime.GOOS == "windows" && strings.HasPrefix(name, "'") && strings.HasSuffix(name, "'") {
			return quotesPassedOn(name)
		}
	}
	return nil
}

func quotesPassedOn(argument string) error {
	return fmt.Errorf(`%s: this shell has passed single quotes on; use double ones, as in -e "g2 a8"`, argument)
}

func hasClosingQuote(arguments []string) bool {
	return slices.ContainsFunc(arguments, func(argument string) bool { return strings.HasSuffix(argument, "'") })
}
