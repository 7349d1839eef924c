package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

func (c command) groups() []flagGroup { return append(slices.Clone(c.flags), generalFlags) }

// flagSet defines the groups' flags, which store their values in s.
func flagSet(s *settings, groups ...flagGroup) *pflag.FlagSet {
	flags := pflag.NewFlagSet("puzzlemill", pflag.ContinueOnError)
	flags.SortFlags = false
	for _, group := range groups {
		group.define(flagRows{FlagSet: flags}, s)
	}
	return flags
}

func namesOf(flags *pflag.FlagSet) (names []string) {
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	return names
}

// cutCommand takes out the first argument that is neither a flag nor a flag's value, if it names a command.
// After a flag, a file of that name comes first.
func cutCommand(arguments []string) (named command, rest []string, ok bool) {
	at := firstOperand(arguments)
	if at < 0 {
		return named, arguments, false
	}
	all := commands()
	i := slices.IndexFunc(all, func(c command) bool { return c.name == arguments[at] })
	if i < 0 || at > 0 && exists(arguments[at]) {
		return named, arguments, false
	}
	return all[i], slices.Concat(arguments[:at], arguments[at+1:]), true
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// firstOperand returns -1 if there is none before --, or none that could be a command.
func firstOperand(arguments []string) int {
	if !slices.ContainsFunc(commandNames(), func(name string) bool { return slices.Contains(arguments, name) }) {
		return -1
	}
	if !strings.HasPrefix(arguments[0], "-") {
		return 0
	}
	// A flag that two commands share takes a value in both or in neither.
	flags := flagSet(new(settings))
	for _, c := range commands() {
		flags.AddFlagSet(flagSet(new(settings), c.groups()...))
	}
	flags.SetInterspersed(false)
	err := flags.ParseAll(arguments, func(*pflag.Flag, string) error { return nil })
	if err != nil || flags.NArg() == 0 || flags.ArgsLenAtDash() == 0 {
		return -1
	}
	return len(arguments) - flags.NArg()
}

func (in *invocation) parseFlags(arguments []string) error {
	in.flags = flagSet(&in.settings, in.command.groups()...)
	if err := in.refuseSlips(arguments); err != nil {
		return err
	}
	err := in.flags.ParseAll(arguments, func(flag *pflag.Flag, value string) error {
		if err := in.refuseSecond(flag.Name, value); err != nil {
			return err
		}
		in.given = append(in.given, "--"+flag.Name+"="+value)
		return in.flags.Set(flag.Name, value)
	})
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return fmt.Errorf("%w%s", err, in.flagHint(unknown.GetSpecifiedName()))
	}
	return err
}

// singleFlags each name one thing, where a user may well mean to name two.
// A later value of any other flag is a setting, and replaces the earlier.
var singleFlags = []string{
	"engine", "perftree", "program", "baseline", "output", "summary", "shard", "rating", "plies", "split", "blocked",
	"ask", "answer-pattern", "stipulation", "goal", "material",
}

func (in *invocation) refuseSecond(name, value string) error {
	for _, given := range in.given {
		earlier, isSameFlag := strings.CutPrefix(given, "--"+name+"=")
		if isSameFlag && earlier != value && slices.Contains(singleFlags, name) {
			return fmt.Errorf("--%s is given twice, as %q and %q, and a run takes only one", name, earlier, value)
		}
	}
	return nil
}

func (in *invocation) flagHint(name string) string {
	for _, c := range commands() {
		if flagSet(new(settings), c.flags...).Lookup(name) != nil {
			if slices.Contains(in.arguments, c.name) {
				return "; a command goes before the files"
			}
			return fmt.Sprintf("; it belongs to \"puzzlemill %s\"", c.name)
		}
	}
	if nearest := suggest.Nearest(name, namesOf(in.flags)); nearest != "" {
		return fmt.Sprintf("; did you mean --%s?", nearest)
	}
	return "; see --help-all"
}

// refuseSlips catches what pflag would take in silence: -out as "-o ut", and a flag as another flag's value.
func (in *invocation) refuseSlips(arguments []string) error {
	for i := 0; i < len(arguments) && arguments[i] != "--"; i++ {
		var flag *pflag.Flag
		if name, long := strings.CutPrefix(arguments[i], "--"); long {
			flag = in.flags.Lookup(name)
		} else if name, short := strings.CutPrefix(arguments[i], "-"); short && len(name) == 1 {
			flag = in.flags.ShorthandLookup(name)
		} else if name, _, _ := strings.Cut(name, "="); short && len(name) >= 3 {
			for _, known := range namesOf(in.flags) {
				if strings.HasPrefix(known, name) {
					return fmt.Errorf("unknown flag: -%s; did you mean --%s?", name, known)
				}
			}
		}
		if flag == nil || flag.NoOptDefVal != "" {
			continue
		}
		i++
		if i < len(arguments) && strings.HasPrefix(arguments[i], "--") && in.flags.Lookup(arguments[i][2:]) != nil {
			return fmt.Errorf("%s needs a value, but %s follows it", arguments[i-1], arguments[i])
		}
	}
	return nil
}
