// Puzzlemill answers chess questions for every record of a file.
package main

import (
	"os"

	"github.com/puzzlemill/puzzlemill/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
