package cli

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/puzzlemill/puzzlemill/internal/base/printable"
)

// helpWidth is that of COLUMNS or else of the terminal, within what reads well.
func helpWidth() int {
	const narrowest, usual, widest = 40, 100, 120
	width, err := strconv.Atoi(os.Getenv("COLUMNS"))
	if err != nil {
		width, _, err = term.GetSize(int(os.Stdout.Fd()))
	}
	if err != nil || width <= 0 {
		return usual
	}
	return min(max(width, narrowest), widest)
}

// A helpPage is text whose lines fit a width.
type helpPage struct {
	strings.Builder
	width int
}

// An entry is a command or a flag, and what it does.
type entry struct{ name, text string }

// helpText is the short help, or under --help-all the full one.
func (in *invocation) helpText(width int) string {
	page, c := helpPage{width: width}, in.command
	if in.named {
		page.paragraph(c.purpose + ". " + c.about)
		page.commands("Usage", "puzzlemill "+c.name+" "+c.arguments)
	} else {
		page.paragraph("puzzlemill answers chess questions for every record of a file. " + c.about)
		page.commands("Usage", "puzzlemill [COMMAND] "+c.arguments)
		var entries []entry
		for _, other := range commands() {
			entries = append(entries, entry{other.name, other.purpose})
		}
		page.table("Commands (with none, it runs solve)", entries)
	}
	if in.helpAll {
		page.everything(c)
	} else {
		page.mainPoints(c, in.named)
	}
	return strings.TrimSuffix(page.String(), "\n")
}

func (p *helpPage) everything(c command) {
	p.commands("Examples", strings.Replace(c.examples, "\n\n", "\n", 1))
	for _, group := range c.groups() {
		p.table(group.title, entriesOf(flagSet(new(settings), group)))
	}
	p.paragraph("Exit status: 0 all well; 1 a record was bad, wrong or different; 2 could not run or finish; " +
		"3 a cross-check disagreed, which is a bug in puzzlemill; 130 interrupted.")
}

func (p *helpPage) mainPoints(c command, isNamed bool) {
	examples, _, _ := strings.Cut(c.examples, "\n\n")
	p.commands("Examples", examples)
	if entries := entriesOf(c.mainFlags()); len(entries) > 0 {
		for i := range entries {
			entries[i].text, _, _ = strings.Cut(entries[i].text, "; ")
		}
		p.table("Main flags", entries)
	}
	if isNamed {
		p.paragraph("For every flag and the exit statuses, run: puzzlemill " + c.name + " --help-all")
	} else {
		p.paragraph("For a command's help, run: puzzlemill COMMAND --help. For every flag, use --help-all.")
	}
}

// mainFlags returns those of the short help.
func (c command) mainFlags() *pflag.FlagSet {
	s := new(settings)
	rows := flagRows{FlagSet: flagSet(s), short: flagSet(s), command: c.name}
	for _, group := range c.flags {
		group.define(rows, s)
	}
	return rows.short
}

func entriesOf(flags *pflag.FlagSet) (entries []entry) {
	flags.VisitAll(func(f *pflag.Flag) { entries = append(entries, entryOf(f)) })
	return entries
}

func entryOf(f *pflag.Flag) entry {
	value, usage := pflag.UnquoteUsage(f)
	e := entry{"    --" + f.Name, usage}
	if f.Shorthand != "" {
		e.name = "-" + f.Shorthand + ", --" + f.Name
	}
	if f.NoOptDefVal == "" {
		e.name += " " + value
	}
	if _, isChoice := f.Value.(*choice); isChoice && f.DefValue != "" {
		e.text += " (default " + f.DefValue + ")"
	}
	return e
}

func (p *helpPage) paragraph(text string) {
	p.WriteString(strings.Join(printable.Wrap(text, p.width), "\n") + "\n\n")
}

// table puts each text beside its name, or under it where that would leave too little room.
func (p *helpPage) table(title string, entries []entry) {
	const leastRoom, narrowIndent = 36, 10
	indent := 0
	for _, e := range entries {
		indent = max(indent, len(e.name)+len("    "))
	}
	if p.width-indent < leastRoom {
		indent = narrowIndent
	}
	p.WriteString(title + ":\n")
	for _, e := range entries {
		name := "  " + e.name
		if len(name)+2 > indent {
			p.WriteString(name + "\n")
			name = ""
		}
		for _, line := range printable.Wrap(e.text, p.width-indent) {
			fmt.Fprintf(&p.Builder, "%-*s%s\n", indent, name, line)
			name = ""
		}
	}
	p.WriteString("\n")
}

// commands breaks long command lines as a shell allows: with a backslash, and not inside quotes.
func (p *helpPage) commands(title, lines string) {
	shellWord := regexp.MustCompile(`(?:'[^']*'|\S)+`)
	p.WriteString(title + ":\n")
	for command := range strings.Lines(strings.TrimSpace(lines)) {
		line := " "
		for i, word := range shellWord.FindAllString(command, -1) {
			if i > 0 && len(line)+len(" ")+len(word)+len(` \`) > p.width {
				p.WriteString(line + " \\\n")
				line = "   "
			}
			line += " " + word
		}
		p.WriteString(line + "\n")
	}
	p.WriteString("\n")
}
