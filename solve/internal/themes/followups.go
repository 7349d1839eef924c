package themes

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The tactics in which one move of the solver, the lead, prepares the next.

// attracts: a king, or a heavy piece that is then won, is lured to where the next move attacks it.
func attracts(l *line) bool {
	for i := 2; i < len(l.plies); i += 2 {
		lead, reply, move := &l.plies[i-2], &l.plies[i-1], &l.plies[i]
		isWon := reply.mover >= rules.Rook && i+2 < len(l.plies) && l.plies[i+2].to == reply.to
		if reply.to == lead.to && (reply.mover == rules.King || isWon) && move.attacks(reply.to) {
			return true
		}
	}
	return false
}

func capturesDefender(lead, reply, move *ply) bool {
	takesFreely := lead.hasVictim() && !lead.checks && !lead.answersCheck
	if !takesFreely || lead.to == move.from || !motif.Attacks(&lead.before, lead.to).Has(move.to) {
		return false
	}
	takesAnother := move.mover != rules.King && move.takesNoMoreThanItself() && reply.to != move.to
	return move.mates() || takesAnother && motif.IsHanging(&move.before, move.to)
}

// clears: the lead gets out of a slider's way, and not merely to win something.
func clears(lead, reply, move *ply) bool {
	wasInTheWay := lead.from == move.to || move.passes(lead.from)
	slidesFreely := move.slides() && !move.hasVictim() && !move.answersCheck
	if !wasInTheWay || !slidesFreely {
		return false
	}
	chasesKing := move.checks && reply.mover == rules.King
	if chasesKing || !lead.standsApartFrom(move) || lead.Promotes() {
		return false
	}
	return !lead.hasVictim() || motif.IsInBadSpot(&lead.after, lead.to)
}

// cheapFor is the most that each role can take and still be offered.
var cheapFor = [8]int{rules.Knight: 1, rules.Bishop: 1, rules.Rook: 3, rules.Queen: 3, rules.King: 5}

// deflects: a check or an offer draws a guard away.
func deflects(lead, reply, move *ply) bool {
	gains := move.takesNoMoreThanItself() || move.Promotes() && !move.hasVictim()
	forces := (lead.checks || reply.to == lead.to) && motif.Value(lead.victim) <= cheapFor[lead.mover]
	isElsewhere := lead.to != move.to && reply.to != move.to
	if !gains || !forces || !isElsewhere || reply.attacks(move.to) {
		return false
	}
	return reply.attacked(move.to) || move.Promotes() && reply.from.File() == move.to.File() && reply.attacked(move.from)
}

// discoversAttack: a discovered check, or a capture along a line that the lead has opened. A recapture ends the search for that.
func discoversAttack(l *line) bool {
	if l.someMove(0, l.last(), func(m *ply) bool { return m.checks && !m.after.Checkers().Has(m.to) }) {
		return true
	}
	for i := 2; i < len(l.plies); i += 2 {
		switch lead, reply, move := &l.plies[i-2], &l.plies[i-1], &l.plies[i]; {
		case !move.captures:
		case move.to == reply.to:
			return false
		case move.passes(lead.from) && lead.standsApartFrom(move) && !lead.Castles():
			return true
		}
	}
	return false
}

// interferes: a man of either side steps between the victim and its guard. The dump looks only at the first guard, and at none on a1.
func interferes(lead, reply, move *ply) bool {
	blocks := func(block *ply) bool {
		guards := block.before.Attackers(move.to, reply.before.Turn(), block.before.Occupied())
		return guards != 0 && guards.First() != 0 && rules.Between(guards.First(), move.to).Has(block.to)
	}
	isCutOff := move.hasVictim() && (blocks(reply) || reply.to != move.to && blocks(lead))
	return isCutOff && motif.IsHanging(&move.before, move.to)
}

// putsOffRecapture: the solver could have taken back at once. The first capture that may be such decides.
func putsOffRecapture(l *line) bool {
	for i := 2; i < len(l.plies); i += 2 {
		lead, reply, move := &l.plies[i-2], &l.plies[i-1], &l.plies[i]
		if !move.captures || lead.to == move.to || reply.attacked(move.to) {
			continue
		}
		taking := &l.setup
		if i > 2 {
			taking = &l.plies[i-3]
		}
		var moves [128]rules.Move
		isRecapture := (i > 2 || l.hasSetup) && taking.captures && taking.to == move.to
		return isRecapture && slices.Contains(lead.before.AppendMoves(moves[:0]), move.Move)
	}
	return false
}

// skewers: a greater man steps out of a slider's line, and leaves a lesser one to it.
func skewers(_, reply, move *ply) bool {
	takesWhatWasBehind := move.slides() && move.hasVictim() && move.passes(reply.from) && reply.to != move.to
	isLesser := takesWhatWasBehind && motif.Value(reply.mover) > motif.Value(move.victim)
	return isLesser && !move.mates() && motif.IsInBadSpot(&move.before, move.to)
}

func takesTrappedPiece(lead, reply, move *ply) bool {
	stood := move.to
	if reply.to == move.to {
		stood = reply.from
	}
	return move.hasVictim() && move.victim != rules.Pawn && motif.IsTrapped(&lead.after, stood)
}

// recapturesThrough: a slider guards a square through the man that takes there.
func recapturesThrough(lead, reply, move *ply) bool {
	return lead.to == move.to && reply.to == move.to && reply.mover != rules.King && move.passes(reply.from)
}
