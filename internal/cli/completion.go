package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlemill/puzzlemill/solve"
	"github.com/puzzlemill/puzzlemill/solve/generate"
)

var shells = []string{"bash", "zsh", "fish"}

func completionCommand() command {
	return command{
		name:      "completion",
		arguments: "(bash | zsh | fish)",
		purpose:   "Print a script that completes commands, flags and columns",
		examples: `
source <(puzzlemill completion bash)
puzzlemill completion zsh > ~/.zfunc/_puzzlemill
puzzlemill completion fish > ~/.config/fish/completions/puzzlemill.fish`,
		run: func(in *invocation) error {
			script := map[string]func() string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}[in.flags.Arg(0)]
			if script == nil || in.flags.NArg() > 1 {
				return errors.New("completion takes one of bash, zsh and fish")
			}
			return printOut(script())
		},
	}
}

// A completable is a flag as a shell needs to know it.
type completable struct {
	*pflag.Flag
	words string // its values, if they are few
}

func (c command) completables() (flags []completable) {
	flagSet(new(settings), c.groups()...).VisitAll(func(f *pflag.Flag) {
		var words []string
		if choice, ok := f.Value.(*choice); ok {
			words = choice.words
		} else if f.Name == "columns" {
			words = ownColumns()
		}
		flags = append(flags, completable{f, strings.Join(words, " ")})
	})
	return flags
}

func ownColumns() (names []string) {
	for _, column := range solve.Columns() {
		if !strings.HasPrefix(column.Name, "src.") {
			names = append(names, column.Name)
		}
	}
	return names
}

func (f completable) spellings() []string {
	if f.Shorthand == "" {
		return []string{"--" + f.Name}
	}
	return []string{"--" + f.Name, "-" + f.Shorthand}
}

// summary is the usage without what a shell would take for its own.
func (f completable) summary() string {
	return strings.NewReplacer("`", "", "'", "", "[", "", "]", "").Replace(f.Usage)
}

// operands returns the words that a command takes instead of files.
func (c command) operands() string {
	return strings.Join(map[string][]string{"generate": generate.Tasks(), "completion": shells}[c.name], " ")
}

// eachCommand joins one case of a shell's case statement for each command, with solve last as the default.
func eachCommand(body func(c command) string) (cases string) {
	for _, c := range commands()[1:] {
		cases += fmt.Sprintf("\t%s)\n%s\t\t;;\n", c.name, body(c))
	}
	return cases + fmt.Sprintf("\t*)\n%s\t\t;;\n", body(solveCommand()))
}

func bashCompletion() string {
	cases := eachCommand(func(c command) string {
		var all []string
		var values string
		for _, f := range c.completables() {
			all = append(all, f.spellings()...)
			if f.NoOptDefVal == "" {
				values += fmt.Sprintf("\t\t%s) words=%q ;;\n", strings.Join(f.spellings(), " | "), f.words)
			}
		}
		return fmt.Sprintf("\t\twords=%q\n\t\t[[ $word == -* ]] && words=%q\n\t\tcase $previous in\n%s\t\tesac\n",
			c.operands(), strings.Join(all, " "), values)
	})
	return fmt.Sprintf(`_puzzlemill() {
	local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words before
	case ${COMP_WORDS[1]} in
%s	esac
	[[ $COMP_CWORD == 1 && $word != -* ]] && words=%q
	before=${word%%"${word##*[,+]}"}
	COMPREPLY=($(compgen -P "$before" -W "$words" -- "${word#"$before"}"))
}
complete -o default -F _puzzlemill puzzlemill
`, cases, strings.Join(commandNames(), " "))
}

func zshCompletion() string {
	cases := eachCommand(func(c command) string {
		text := "\t\t_arguments -s"
		for _, f := range c.completables() {
			var value string
			if f.Name == "columns" {
				value = ":columns:_sequence compadd - " + f.words
			} else if f.NoOptDefVal == "" {
				value = ":value:" + zshAction(f.words)
			}
			for _, spelling := range f.spellings() {
				text += fmt.Sprintf(" \\\n\t\t\t'*%s[%s]%s'", spelling, f.summary(), value)
			}
		}
		return text + " \\\n\t\t\t'*:argument:" + zshAction(c.operands()) + "'\n"
	})
	return fmt.Sprintf(`#compdef puzzlemill
_puzzlemill() {
	((CURRENT == 2)) && compadd %s
	case $words[2] in
%s	esac
}
if [[ $funcstack[1] == _puzzlemill ]]; then _puzzlemill "$@"; else compdef _puzzlemill puzzlemill; fi
`, strings.Join(commandNames(), " "), cases)
}

func zshAction(words string) string {
	if words == "" {
		return "_files"
	}
	return "(" + words + ")"
}

func fishCompletion() string {
	var text strings.Builder
	for i, c := range commands() {
		fmt.Fprintf(&text, "complete -c puzzlemill -n __fish_use_subcommand -a %s -d '%s'\n", c.name, strings.ReplaceAll(c.purpose, "'", ""))
		when := "complete -c puzzlemill -n '__fish_seen_subcommand_from " + c.name + "'"
		if i == 0 {
			when = "complete -c puzzlemill -n 'not __fish_seen_subcommand_from " + strings.Join(commandNames()[1:], " ") + "'"
		}
		if c.operands() != "" {
			fmt.Fprintf(&text, "%s -f -a '%s'\n", when, c.operands())
		}
		for _, f := range c.completables() {
			fmt.Fprintf(&text, "%s -l %s -d '%s'", when, f.Name, f.summary())
			if f.Shorthand != "" {
				text.WriteString(" -s " + f.Shorthand)
			}
			if f.words != "" {
				fmt.Fprintf(&text, " -x -a '%s'", f.words)
			} else if f.NoOptDefVal == "" {
				text.WriteString(" -r")
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}
