package cli

import (
	"fmt"
	"strings"
)

const helpWidth = 100

func (in *invocation) helpText() string {
	var text strings.Builder
	c := in.command
	if in.named {
		fmt.Fprintf(&text, "%s.\n\nUsage:\n  puzzlemill %s %s\n", c.purpose, c.name, c.arguments)
	} else {
		fmt.Fprintf(&text, "puzzlemill answers chess questions for every record of a file.\n\nUsage:\n  puzzlemill [COMMAND] %s\n\nCommands:\n", c.arguments)
		for _, other := range commands() {
			fmt.Fprintf(&text, "  %-12s%s\n", other.name, other.purpose)
		}
		text.WriteString("\nWith no command it runs solve. \"puzzlemill COMMAND --help\" shows another command's flags.\n")
	}
	fmt.Fprintf(&text, "\nExamples:%s\n", strings.ReplaceAll(c.examples, "\n", "\n  "))
	for _, group := range c.groups() {
		fmt.Fprintf(&text, "\n%s:\n%s", group.title, flagSet(new(settings), group).FlagUsagesWrapped(helpWidth))
	}
	text.WriteString("\nExit status: 0 all well; 1 a record was bad, wrong or different; 2 could not run or finish;\n" +
		"3 a cross-check disagreed, which is a bug in puzzlemill; 130 interrupted.\n")
	return text.String()
}
