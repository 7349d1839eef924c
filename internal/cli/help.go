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

func (in *invocation) helpText(width int) string {
	page, c := helpPage{width: width}, in.command
	if in.named {
		page.paragraph(c.purpose + ".")
		page.commands("Usage", "puzzlemill "+c.name+" "+c.arguments)
	} else {
		page.paragraph("puzzlemill answers chess questions for every record of a file.")
		page.commands("Usage", "puzzlemill [COMMAND] "+c.arguments)
		var entries []entry
		for _, other := range commands() {
			entries = append(entries, entry{other.name, other.purpose})
		}
		page.table("Commands", entries)
		page.table("Most used flags", mostUsedFlags(c))
		page.paragraph(`With no command it runs solve, all of whose flags follow. "puzzlemill COMMAND --help" shows another command's.`)
	}
	page.commands("Examples", c.examples)
	for _, group := range c.groups() {
		var entries []entry
		flagSet(new(settings), group).VisitAll(func(f *pflag.Flag) { entries = append(entries, entryOf(f)) })
		page.table(group.title, entries)
	}
	page.paragraph("Exit status: 0 all well; 1 a record was bad, wrong or different; 2 could not run or finish; " +
		"3 a cross-check disagreed, which is a bug in puzzlemill; 130 interrupted.")
	return strings.TrimSuffix(page.String(), "\n")
}

func mostUsedFlags(c command) (entries []entry) {
	flags := flagSet(new(settings), c.flags...)
	for name := range strings.FieldsSeq("record columns output format mate engine theme rating where sample limit resume") {
		entries = append(entries, entryOf(flags.Lookup(name)))
	}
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
