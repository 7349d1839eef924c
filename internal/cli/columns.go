package cli

import (
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve"
)

func columnsCommand() command {
	return command{
		name:    "columns",
		purpose: "List every column with its type and meaning",
		examples: `
puzzlemill columns | grep final`,
		run: func(in *invocation) error {
			if in.flags.NArg() > 0 {
				return fmt.Errorf("columns takes no arguments, but got %q", in.flags.Arg(0))
			}
			columns, width := solve.Columns(), 0
			for _, column := range columns {
				width = max(width, len(column.Name))
			}
			const line = "%-*s %-6s%-10s%s\n"
			var text strings.Builder
			fmt.Fprintf(&text, line, width, "COLUMN", "TYPE", "FOR", "MEANING")
			for _, column := range columns {
				fmt.Fprintf(&text, line, width, column.Name, column.Type, column.Group, column.Doc)
			}
			return printOut(text.String())
		},
	}
}
