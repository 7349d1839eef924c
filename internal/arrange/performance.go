package arrange

import (
	"fmt"
	"math"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Performance asks for the rating that a group's verdicts earn on its rated puzzles. It names the columns of those two.
type Performance struct{ Verdict, Rating string }

var performanceColumns = []string{"performance", "performance_low", "performance_high"}

// A rater takes the results of rows for a Performance.
type rater struct {
	verdict, rating int   // places among the labels
	rated, unrated  int64 // rows that are ok or wrong

	// The result of the row that was last read, if it has one.
	hasResult, isRight bool
	puzzle             float64
}

func newRater(a *Arranger, p *Performance) (*rater, error) {
	verdict, ofVerdict := a.labelOf(p.Verdict)
	if ofVerdict != solve.Text {
		return nil, fmt.Errorf("--performance takes verdicts, and %s is %s", p.Verdict, ofVerdict)
	}
	rating, ofRating := a.labelOf(p.Rating)
	if !isRating(ofRating) {
		return nil, fmt.Errorf("--performance takes ratings that are numbers, and %s is %s; make them with float()", p.Rating, ofRating)
	}
	return &rater{verdict: verdict, rating: rating}, nil
}

func isRating(t solve.Type) bool { return t == solve.Int || t == solve.Float }

// read takes the labels of a row, once for all its groups.
func (r *rater) read(row labels) {
	verdict, rating := row[r.verdict][0], row[r.rating][0]
	r.hasResult, r.isRight = false, verdict.isVerdict(solve.OK)
	switch {
	case !r.isRight && !verdict.isVerdict(solve.Wrong):
	case isRating(solve.Type(rating[0])) && math.Abs(rating.number()) <= number.MostRating:
		r.hasResult, r.puzzle = true, rating.number()
		r.rated++
	default:
		r.unrated++
	}
}

// warning tells of the verdicts that were of no use, or is "".
func (r *rater) warning() string {
	usable := fmt.Sprintf("a rating from -%s to %[1]s", number.Grouped(number.MostRating))
	switch {
	case r.unrated == 0:
		return ""
	case r.rated == 0:
		return fmt.Sprintf("there is no performance, as no row that is ok or wrong has %s; %s", usable, HowToRate)
	}
	return fmt.Sprintf("--performance leaves out %s without %s", number.Counted(r.unrated, "row"), usable)
}

// HowToRate is the advice for a Performance whose rows have no rating.
const HowToRate = "add -c +rating to the verify or compare that wrote the input, or give --rating-column NAME or --let rating=EXPRESSION"

// rated is what a group has for a Performance.
type rated struct {
	number.Results
	found *number.Performance
}

// cells has one for each of performanceColumns. No result may be added afterwards.
func (r *rated) cells() []solve.Cell {
	if r.found == nil {
		found, ok := r.Performance()
		if !ok {
			return make([]solve.Cell, len(performanceColumns))
		}
		r.found = &found
	}
	return []solve.Cell{solve.FloatCell(r.found.Rating), solve.FloatCell(r.found.Low), solve.FloatCell(r.found.High)}
}
