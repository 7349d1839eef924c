package solve

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// verify tests all that the record claims.
func (s *Solver) verify() {
	if s.illegal != nil {
		finding, detail, _ := strings.Cut(s.illegal.Error(), ": ")
		s.find(Wrong, finding, "%s", detail)
		return
	}
	if s.facts&hasPly == 0 { // what a record claims is not about each of its plies
		s.gradeClaims(s.rec.Fields())
	}
	if s.facts&hasBitboards != 0 && s.facts&hasPly == 0 {
		s.verifyOperations()
		s.verifyCounts()
		if len(s.solution()) > 0 {
			s.verifyLine()
		}
	}
	switch {
	case s.judgement.Verdict != NoVerdict:
	case s.facts&hasBitboards != 0 && len(s.played) > 0 || s.hasField("bm") || s.hasField("am"):
		s.judgement = Judgement{Verdict: OK, LegalOnly: true}
		s.details = append(s.details, "the moves are legal; nothing more is claimed that can be proved")
	default:
		s.find(Unknown, "no_claim", "the record claims nothing that can be tested")
	}
}

func (s *Solver) hasField(name string) bool {
	return s.facts&hasBitboards != 0 && len(s.field(name)) > 0
}

func (s *Solver) field(name string) []byte {
	field, _ := s.rec.Field(name)
	return bytes.TrimSpace(field.Value)
}

// taggedMate returns whether the themes say mate, and in how many moves if they say that.
func (s *Solver) taggedMate() (tagged bool, moves int) {
	for theme := range words(s.rec.Themes()) {
		if len(theme) < 4 || !bytes.EqualFold(theme[:4], []byte("mate")) {
			continue
		}
		if len(theme) > 6 && bytes.EqualFold(theme[4:6], []byte("in")) {
			moves, _ = strconv.Atoi(string(theme[6:]))
		}
		tagged = tagged || len(theme) == 4 || moves > 0
	}
	return tagged, moves
}

func (s *Solver) verifyLine() {
	line := s.solution()
	tagged, taggedMoves := s.taggedMate()
	moves, status := (len(line)+1)/2, s.final.Status()
	const fiveOrMore = 5
	if taggedMoves > 0 && moves != taggedMoves && (taggedMoves != fiveOrMore || moves < fiveOrMore) {
		s.find(Wrong, "wrong_length", "it is tagged mateIn%d, but the line has %s", taggedMoves, plural(moves, "move"))
	}
	switch {
	case status != rules.Checkmate && tagged:
		s.find(Wrong, "not_mate", "it is tagged as a mate, but ends in %s, which is %s", s.final.FEN(), status)
	case status != rules.Checkmate || s.rec.WholeGame && !tagged:
	case moves > mate.MaxMoves:
		s.find(Unknown, "out_of_budget", "a mate in %d is too long to search", moves)
	default:
		s.verifyMatingLine(line)
	}
}

// verifyMatingLine proves each move of the side that mates, until one lets the mate slip.
func (s *Solver) verifyMatingLine(line []rules.Move) {
	searcher, p := s.beginSearch(), s.position
	s.find(OK, "", "")
	for i, m := range line {
		if (len(line)-i)%2 == 1 && !s.verifyMatingMove(searcher, &p, m, (len(line)-i+1)/2, s.shown+i+1) {
			return
		}
		p.Play(m)
	}
}

// verifyMatingMove tests that m, and only m, mates in the moves that are left. It reports whether to go on.
func (s *Solver) verifyMatingMove(searcher *mate.Searcher, p *rules.Position, m rules.Move, left, ply int) bool {
	searcher.Allow(s.nodes())
	switch proof := searcher.Solve(p, left); {
	case proof.Outcome == mate.Unknown:
		s.find(Unknown, "out_of_budget", "ply %d: the mate in %d is not settled within --nodes", ply, left)
		return false
	case proof.Outcome == mate.Mate && proof.Moves < left:
		s.find(Wrong, "shorter_mate", "ply %d: %s mates in %d, and the line takes %d", ply, sanSeries(p, proof.Keys, "or"), proof.Moves, left)
		return false
	case !slices.Contains(proof.Keys, m):
		s.findNotForced(searcher, p, m, left, ply)
		return false
	case len(proof.Keys) > 1 && left > 1:
		others := slices.DeleteFunc(proof.Keys, func(key rules.Move) bool { return key == m })
		s.find(Wrong, "second_solution", "ply %d: %s mates in %d as well as %s", ply, sanSeries(p, others, "or"), left, p.SAN(m))
	case len(proof.Keys) > 1:
		s.find(OK, "", "the last move can be %s", sanSeries(p, proof.Keys, "or"))
	}
	return true
}

func (s *Solver) findNotForced(searcher *mate.Searcher, p *rules.Position, m rules.Move, left, ply int) {
	next := *p
	next.Play(m)
	searcher.Allow(s.nodes())
	defence := "a defence"
	if held := searcher.Resist(&next, left-1); len(held.Keys) > 0 {
		defence = "the defence " + next.SAN(held.Keys[0]) + " (" + next.UCI(held.Keys[0]) + ")"
	}
	s.find(Wrong, "not_forced", "ply %d: %s does not force mate in %d, as %s holds", ply, p.SAN(m), left, defence)
}

// sanSeries names moves as "Ra8# (a1a8) or Rb8# (b1b8)".
func sanSeries(p *rules.Position, moves []rules.Move, conjunction string) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.SAN(m)+" ("+p.UCI(m)+")")
	}
	return series(names, conjunction)
}

// parseMoves reads moves that are each legal in the row's position, or returns the first that is not.
func (s *Solver) parseMoves(list []byte) (moves []rules.Move, illegal []byte) {
	for text, rest := movetext.Cut(list); len(text) > 0; text, rest = movetext.Cut(rest) {
		m, refusal := s.position.ParseMove(text)
		if refusal != nil {
			return moves, text
		}
		moves = append(moves, m)
	}
	return moves, nil
}
