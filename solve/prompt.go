package solve

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
)

// The prompt asks for the distance of a route; of a position, the key with
// Options.Mate, the count with Options.Perft, and else the status.

func (s *Solver) fillPrompt(c *Cell) {
	text := s.text
	switch o := &s.plan.options; {
	case s.facts&hasRoute != 0:
		text = s.appendRoutePrompt(text)
	case s.asksMate():
		text = fmt.Appendf(s.appendPositionPrompt(text), "Find the first move of the shortest forced checkmate, a mate in %d at most. "+
			"Answer with only that move, in UCI or SAN.", o.Mate)
	case s.asksPerft():
		text = fmt.Appendf(s.appendPositionPrompt(text), "How many different sequences of exactly %d legal half-moves are there (perft %[1]d)? "+
			"Answer with only the number.", o.Perft)
	default:
		text = append(s.appendPositionPrompt(text), "Is the side to move in check, checkmated, stalemated, or none of these? "+
			"Answer with only one word: check, checkmate, stalemate or normal."...)
	}
	s.setEscaped(c, Text, text)
}

func (s *Solver) asksMate() bool  { return s.plan.options.Mate > 0 && s.facts&hasBitboards != 0 }
func (s *Solver) asksPerft() bool { return s.plan.options.Perft > 0 && s.facts&hasBitboards != 0 }

func (s *Solver) fillAnswer(c *Cell) {
	switch {
	case s.facts&hasRoute != 0 && s.distance() == knight.Unreachable:
		s.setWord(c, s.routeStatus())
	case s.facts&hasRoute != 0:
		s.setWord(c, strconv.Itoa(s.distance()))
	case s.asksMate():
		if proof := s.prove(s.plan.options.Mate); proof.Outcome == mate.Mate {
			s.setPlain(c, Text, s.position.AppendUCI(s.text, proof.Keys[0]))
		}
	case s.asksPerft():
		s.setWord(c, strconv.FormatInt(perft.Total(s.divide(s.plan.options.Perft)), 10))
	default:
		c.setStatus(s.status())
	}
}

func (s *Solver) appendPositionPrompt(dst []byte) []byte {
	if !s.scanned {
		return fmt.Appendf(dst, "In the chess position with the FEN %s, %s is to move. ", s.position.FEN(), s.turn())
	}
	var men [2][]string
	for i, man := range s.board.Men {
		if side := 0; man != 0 {
			if attack.IsBlack(man) {
				side = 1
			}
			men[side] = append(men[side], "a "+manOn(&s.board, s.board.Point(i)))
		}
	}
	for side := range men {
		if men[side] == nil {
			men[side] = []string{"no men"}
		}
	}
	return fmt.Appendf(dst, "On a chess board of %d files and %d ranks, white has %s, and black has %s. It is %s's move. ",
		s.board.Size.X, s.board.Size.Y, series(men[0], "and"), series(men[1], "and"), s.turn())
}

func (s *Solver) appendRoutePrompt(dst []byte) []byte {
	r := s.rec.Route
	if r.Infinite {
		dst = append(dst, "On a chess board without edges, "...)
	} else {
		dst = fmt.Appendf(dst, "On a chess board of %d files and %d ranks (a1 to %s), ", r.Board.X, r.Board.Y, square.Name(r.Board.Sub(image.Pt(1, 1))))
	}
	if r.Leaper == knight.Leap {
		dst = append(dst, "a knight"...)
	} else {
		dst = fmt.Appendf(dst, "a piece that leaps %d squares one way and %d the other", r.Leaper.X, r.Leaper.Y)
	}
	dst = fmt.Appendf(dst, " stands on %s. ", s.appendRouteSquare(nil, r.From))
	if blocked := s.barredSquares(); len(blocked) > 0 {
		dst = fmt.Appendf(dst, "It may not land on %s. ", series(squareNames(blocked), "or"))
	}
	return fmt.Appendf(dst, "What is the fewest moves in which it can reach %s? Answer with only the number.", s.appendRouteSquare(nil, r.To))
}

var promptNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(a mate in|\(perft) (\d+)`) })

// gradeAnswer grades a reply to the record's prompt as the column that the prompt asks for.
func (s *Solver) gradeAnswer(reply []byte) Verdict {
	for _, lead := range []string{"answer is", "answer:", "Answer:", "ANSWER:"} {
		if at := bytes.LastIndex(reply, []byte(lead)); at >= 0 {
			reply = bytes.TrimLeft(reply[at+len(lead):], ": ")
		}
	}
	asked, number := "status", 0
	prompt, _ := fieldNamed(s.answers, "prompt")
	match := promptNumber().FindSubmatch(prompt)
	if match != nil {
		number, _ = strconv.Atoi(string(match[2]))
	}
	switch isMate := match != nil && match[1][0] == 'a'; {
	case s.facts&hasRoute != 0:
		asked = "distance"
	case s.facts&hasBitboards == 0:
	case isMate || prompt == nil && len(s.claimed("mate_in")) > 0:
		asked, number = "mate_keys", cmp.Or(number, unstatedMate)
	case match != nil && number >= 1 && number <= perft.MaxDepth:
		return s.grade(&Column{Name: "answer", needs: hasBitboards, fill: func(s *Solver, c *Cell) { c.setInt(int(perft.Total(s.divide(number)))) }}, reply)
	}
	s.askedMate = number
	defer func() { s.askedMate = 0 }()
	if len(bareAnswer(reply)) == 0 {
		s.find(Wrong, "wrong_answer", "the reply is empty")
		return Wrong
	}
	return s.grade(s.plan.claimNamed(asked), reply)
}
