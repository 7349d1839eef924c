package cli

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve"
)

func verifyCommand() command {
	return command{
		name:      "verify",
		arguments: "[FLAGS] [FILE...]",
		purpose:   "Check the solutions, mates, move counts and answers that a file gives",
		about:     "Each record gets a verdict: ok, wrong, doubtful or unknown. The exit status is 1 if one is wrong.",
		examples: `
puzzlemill verify lichess_db_puzzle.csv.zst --problems-only
puzzlemill verify book.pgn --mend -o mended.pgn
puzzlemill verify mates.epd --nodes 1_000_000
puzzlemill verify replies.jsonl --ask solution_san

puzzlemill verify replies.jsonl --ask solution_san --answer-pattern '<answer>([^<]*)</answer>'`,
		flags: pipelineFlags(verifyFlags, mendFlags, verdictFlags, engineFlags("to judge solutions that are not mates")),
		run:   runVerify,
	}
}

var verifyFlags = flagGroup{"Claims", func(f flagRows, s *settings) {
	f.inShortHelp("verify").StringArrayVar(&s.claims, "claim", nil,
		"check a column of the input against one of ours, given as `OURS=THEIRS`; OURS=none grades nothing as OURS; may repeat")
	f.StringVar(&s.answerPattern, "answer-pattern", "",
		"a reply's answer is the first group of the last match of this `REGEX`, and nothing else")
	f.StringVar(&s.solving.Stipulation, "stipulation", "", "read \"mate in 2\" and the like only from the tag or column `NAME`, or from none")
	numberFlag(f, &s.solving.MaxNodes, "max-nodes", "", 1, math.MaxInt,
		fmt.Sprintf("leave out perft counts over `N` (default %d)", solve.DefaultMaxNodes))
}}

func runVerify(in *invocation) error {
	in.solving.Verify = true
	if err := in.readClaims(); err != nil {
		return err
	}
	if in.mends {
		return in.mendBook()
	}
	return in.judgeFiles()
}

func (in *invocation) readClaims() error {
	in.solving.Claims = map[string]string{}
	for _, claim := range splitList(strings.Join(in.claims, ",")) {
		ours, theirs, _ := strings.Cut(claim, "=")
		if theirs == "" {
			return fmt.Errorf("--claim takes OURS=THEIRS, such as status=reply, not %q", claim)
		}
		if earlier, isRepeat := in.solving.Claims[ours]; isRepeat && earlier != strings.TrimPrefix(theirs, "src.") {
			return fmt.Errorf("--claim names both %s and %s for %s, and a run grades only one", earlier, theirs, ours)
		}
		in.solving.Claims[ours] = strings.TrimPrefix(theirs, "src.")
		in.reading.Answers = append(in.reading.Answers, in.solving.Claims[ours])
	}
	in.reading.Asked, in.reading.HasReplies = in.solving.Asked(), in.solving.Verify && in.asksForAnswers()
	if !in.flags.Changed("answer-pattern") {
		return nil
	}
	pattern, err := regexp.Compile(in.answerPattern)
	if err != nil {
		return fmt.Errorf("--answer-pattern: %w; the syntax is RE2's, which has no look-around", err)
	}
	in.solving.AnswerPattern = pattern
	return nil
}
