package cli

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// asCmdMeantThem returns the arguments with Windows' /? as --help. It refuses one in single quotes,
// which cmd passes on: -o 'out.pgn' would write CSV to a file whose name has them.
func asCmdMeantThem(arguments []string) ([]string, error) {
	if runtime.GOOS != "windows" {
		return arguments, nil
	}
	arguments = slices.Clone(arguments)
	for i, argument := range arguments {
		isOutput := i > 0 && (arguments[i-1] == "-o" || arguments[i-1] == "--output")
		switch {
		case argument == "/?" || argument == "-?":
			arguments[i] = "--help"
		case strings.HasPrefix(argument, "'") && (strings.Count(argument, "'") == 1 && hasClosingQuote(arguments[i+1:]) || isOutput && strings.HasSuffix(argument, "'")):
			return nil, fmt.Errorf(`%s: this shell has passed single quotes on; use double ones, as in -e "g2 a8"`, argument)
		}
	}
	return arguments, nil
}

func hasClosingQuote(arguments []string) bool {
	return slices.ContainsFunc(arguments, func(argument string) bool { return strings.HasSuffix(argument, "'") })
}
