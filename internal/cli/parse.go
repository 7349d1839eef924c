package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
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
		group.define(flags, s)
	}
	return flags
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

func (in *invocation) longFlags() (names []string) {
	in.flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	return names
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
	if nearest := suggest.Nearest(name, in.longFlags()); nearest != "" {
		return fmt.Sprintf("; did you mean --%s?", nearest)
	}
	return "; see --help"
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
			for _, known := range in.longFlags() {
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

// A choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

// choiceFlag defines a choice between a default, which may be "" for none, and other words.
func choiceFlag(f *pflag.FlagSet, value *string, name, short, preset string, others []string, usage string) {
	c := &choice{value: value, words: others}
	*value = preset
	if preset != "" {
		c.words = append([]string{preset}, others...)
	}
	f.VarP(c, name, short, usage+" "+c.list())
}

func (c *choice) list() string {
	last := len(c.words) - 1
	return strings.Join(c.words[:last], ", ") + " or " + c.words[last]
}

func (c *choice) String() string { return *c.value }

func (*choice) Type() string { return "WORD" }

func (c *choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("%q is not %s%s", word, c.list(), suggest.Hint(word, c.words))
	}
	*c.value = word
	return nil
}

// A bounded is a flag that takes a whole number within bounds. Unlike pflag's own, it does not read 010 as 8.
type bounded struct {
	value       *int
	least, most int
}

// numberFlag defines a bounded number, whose usage must state its default.
func numberFlag(f *pflag.FlagSet, value *int, name, short string, least, most int, usage string) {
	f.VarPF(&bounded{value, least, most}, name, short, usage).DefValue = ""
}

func (n *bounded) String() string {
	if n.value == nil {
		return ""
	}
	return strconv.Itoa(*n.value)
}

func (*bounded) Type() string { return "N" }

func (n *bounded) Set(text string) error {
	value, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || value < n.least || value > n.most {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, n.least, n.most)
	}
	*n.value = value
	return nil
}
