package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/report"
)

var mendFlags = flagGroup{"Mending", func(f flagRows, s *settings) {
	f.inShortHelp(anyCommand).BoolVar(&s.mends, "mend", false,
		"write the whole book as PGN, with the proved solution in each wrong puzzle; list what is left alone")
}}

// notWithMend are the flags, besides those that select, with which a mended book would lose or mix something.
var notWithMend = []string{"problems-only", "on-error", "each-ply", "plies", "at", "columns", "let"}

// mendBook is verify with the book itself for its output.
func (in *invocation) mendBook() error {
	if in.flags.Changed("piece-letters") {
		return errors.New("--mend cannot work with --piece-letters; convert the book to English first, " +
			"as in: puzzlemill book.pgn --piece-letters de -o english.pgn")
	}
	refused := slices.Concat(notWithMend, namesOf(flagSet(new(settings), selectFlags)))
	if i := slices.IndexFunc(refused, in.flags.Changed); i >= 0 {
		return fmt.Errorf("--mend cannot work with --%s, as it writes every record of the book in the way that it is given", refused[i])
	}
	outcomes := map[report.Outcome]int64{}
	in.writing.Mends = func(outcome report.Outcome, note string) {
		outcomes[outcome]++
		if outcome == report.LeftAlone || outcome == report.Mended && !in.quiet {
			in.tell(note)
		}
	}
	in.reading.Whole, in.solving.Mend = true, &in.reading
	err := in.judgeFiles()
	if err == nil && !in.quiet && len(outcomes) > 0 {
		say(fmt.Sprintf("puzzlemill: %s mended, %s left alone, %s ok as given",
			number.Grouped(outcomes[report.Mended]), number.Grouped(outcomes[report.LeftAlone]), number.Grouped(outcomes[report.Sound])))
	}
	return err
}

// mendedFormat refuses any other that -f or -o asks for.
func (in *invocation) mendedFormat() (report.Format, error) {
	if in.pattern != nil {
		return report.Format{}, errors.New("--mend writes one book, so -o cannot have a {COLUMN}")
	}
	if asked := cmp.Or(in.writing.Format, "pgn"); asked != "pgn" {
		return report.Format{}, fmt.Errorf("--mend writes only PGN, not %s: mend to a .pgn file, and convert that", asked)
	}
	return report.MendedBook, nil
}
