package grade

import (
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
)

// The kinds of answer about a knight's route.
var (
	AnyPath = &Kind{
		isOurs: isNoFileName,
		same: func(a *analysis.Analysis, _ *cell.Cell, theirs []byte) bool {
			path := square.Scan(nil, theirs, a.Record.Route.Origin, len(theirs))
			return path.Rest == nil && a.IsShortestPath(path.Squares)
		},
		ask: &question{
			text: "Find a shortest path to {target}.", lacking: "path",
			form: squareItems("its squares in order, the first and the last included, with spaces between them", ""),
		},
	}
	PathCount = &Kind{
		same: sameText, nothing: "0",
		ask: &question{
			text: "How many different shortest paths to {target} are there?",
			form: aNumber, lacking: "path", nothing: "0",
		},
	}
	AllPaths = &Kind{
		items: pathItems,
		ask: &question{
			text:    "List all the shortest paths to {target}; of over 1,000, the first 1,000 by the file and then the rank of each step.",
			lacking: "path",
			form:    squareItems("those paths, each as g2-e3-f1, with spaces between them", "-"),
		},
	}
	Distance = &Kind{
		same: sameNumber, role: usualOfRoute,
		ask: &question{
			text: "What is the fewest moves in which it can reach {target}?",
			form: aNumber, lacking: "path", nothing: "unreachable",
		},
	}
)
