package solve

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// isRight reports whether theirs means what our cell does, however it is spelled.
func (s *Solver) isRight(column string, ours *Cell, theirs []byte) bool {
	word := strings.ToLower(string(theirs))
	switch {
	case ours.Type == Null || ours.Type == List && len(ours.Text) == 0:
		return slices.Contains([]string{"", "[]", "none", "-", "unreachable", "-1"}, word) || word == "0" && column == "path_count"
	case ours.Type == Int:
		n, ok := number.Whole(theirs)
		return ok && int64(n) == ours.Int
	case ours.Type == Bool:
		return slices.Contains([2][]string{{"false", "no", "0", "f"}, {"true", "yes", "1", "t"}}[ours.Int], word)
	case column == "turn":
		return word == string(ours.Text) || word == string(ours.Text[:1])
	case column == "path":
		return s.isShortestPath(theirs)
	case column == "final_fen":
		var p rules.Position
		_, err := p.SetFEN(theirs, s.final.Chess960())
		return err == nil && (p == s.final || len(bytes.Fields(theirs)) <= 4 && p.Hash() == s.final.Hash())
	case (column == "moves_uci" || column == "moves_san") && s.facts&hasBitboards != 0:
		moves, illegal := s.parseMoves(theirs)
		return illegal == nil && slices.Equal(slices.Sorted(slices.Values(moves)), slices.Sorted(slices.Values(s.position.AppendMoves(nil))))
	case ours.Type == List:
		want := sortedWords(bytes.ToLower(ours.Text))
		if got := sortedWords([]byte(word)); column != "checkers" || slices.Equal(got, want) {
			return slices.Equal(got, want)
		}
		for i := range want {
			want[i] = want[i][1:] // the squares alone will do
		}
		return slices.Equal(sortedWords([]byte(word)), slices.Sorted(slices.Values(want)))
	}
	return word == strings.ToLower(string(ours.Text)) || word == "mate" && string(ours.Text) == "checkmate"
}

func sortedWords(list []byte) (sorted []string) {
	for word := range words(list) {
		sorted = append(sorted, string(word))
	}
	slices.Sort(sorted)
	return sorted
}

// isShortestPath reports whether text is any shortest path, with both its ends.
func (s *Solver) isShortestPath(text []byte) bool {
	r := s.rec.Route
	path := square.Scan(nil, text, r.Origin, len(text))
	if path.Rest != nil || len(path.Squares) != s.distance()+1 || path.Squares[0] != r.From {
		return false
	}
	s.runSearch()
	leaps := knight.AppendLeaps(nil, r.Leaper)
	for i, at := range path.Squares[1:] {
		if !slices.Contains(leaps, at.Sub(path.Squares[i])) || s.search.Distance(at.Sub(s.corner)) != s.distance()-i-1 {
			return false
		}
	}
	return true
}

// unstatedMate is how far a mate is searched for when neither --mate nor the record gives a length.
const unstatedMate = 5

// gradeMate judges an answer for a mate column, and sets ours to the true one.
func (s *Solver) gradeMate(column string, theirs []byte, ours *Cell) Verdict {
	stated, _ := number.Whole(s.claimed("mate_in"))
	switch column {
	case "mate_in":
		stated, _ = number.Whole(bytes.TrimLeft(theirs, "#M"))
	case "mate_line":
		stated = (movetext.Count(theirs) + 1) / 2
	}
	denies := slices.Contains([]string{"", "[]", "none", "-", "0"}, strings.ToLower(string(theirs)))
	most := min(max(s.plan.options.Mate, stated, s.askedMate), mate.MaxMoves)
	// "No mate" claims nothing until --mate says within how many moves.
	if denies && s.plan.options.Mate == 0 && s.askedMate == 0 {
		if len(theirs) > 0 {
			s.find(NoVerdict, "", "that there is no mate needs --mate N to be graded")
		}
		return NoVerdict
	}
	if string(s.claimed("mate_result")) == "unknown" && (denies || column == "mate_result") {
		return NoVerdict
	}
	proof := s.prove(cmp.Or(most, unstatedMate))
	if proof.Outcome == mate.Unknown || proof.Outcome == mate.None && most == 0 {
		s.find(Unknown, "out_of_budget", "%s is not settled within --nodes and --mate", column)
		return Unknown
	}
	right := denies == (proof.Outcome == mate.None)
	switch {
	case column == "mate_result":
		s.setWord(ours, proof.Outcome.String())
		right = bytes.EqualFold(theirs, ours.Text)
	case proof.Outcome == mate.None:
	case column == "mate_in":
		ours.setInt(proof.Moves)
		right = stated == proof.Moves
	default:
		s.setPlain(ours, List, s.position.AppendUCIList(s.text, proof.Keys))
		keys, illegal := s.parseMoves(theirs)
		right = illegal == nil && len(keys) > 0 && !slices.ContainsFunc(keys, func(m rules.Move) bool { return !slices.Contains(proof.Keys, m) })
		if column == "mate_line" {
			s.setPlain(ours, List, s.position.AppendUCIList(s.text, s.provedLine()))
			right = s.isMatingLine(theirs, proof.Moves)
		}
	}
	if right {
		return OK
	}
	return Wrong
}

// claimed returns the answer under grading for one of our columns.
func (s *Solver) claimed(column string) []byte {
	field, _ := fieldNamed(s.answers, cmp.Or(s.plan.options.Claims[column], column))
	return bareAnswer(field)
}

// isMatingLine reports whether line mates in so many moves, and each of the attacker's keeps the mate forced.
func (s *Solver) isMatingLine(line []byte, moves int) bool {
	p, plies := s.position, 0
	for text, rest := movetext.Cut(line); len(text) > 0; text, rest = movetext.Cut(rest) {
		m, refusal := p.ParseMove(text)
		if refusal != nil {
			return false
		}
		p.Play(m)
		s.searcher.Allow(s.nodes())
		plies++
		if plies%2 == 1 && s.searcher.Resist(&p, moves-1-plies/2).Outcome == mate.None {
			return false
		}
	}
	return plies == 2*moves-1 && p.Status() == rules.Checkmate
}
