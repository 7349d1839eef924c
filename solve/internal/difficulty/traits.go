package difficulty

import (
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// Traits are the numbers that describe a puzzle to the trees. What each place holds follows from the order in which Describe adds them.
type Traits [TraitCount]uint8

// TraitCount is the room in Traits.
const TraitCount = 256

// A Choice is one of the solver's turns.
type Choice struct {
	Looks []Look // of each legal move
	Right int
}

// A turn is what stands out about one of the solver's moves.
type turn [turnTraits]int

const (
	ofSurprise = iota // for each player, how unlikely the move is
	_
	ofRivals // for each player, the moves that appeal more
	_
	ofAppeal
	_
	ofLead // over the best of the other moves
	_
	ofRole
	ofPrey
	ofGain
	ofReplies
	ofThreat
	ofReach
	ofWay
	ofChoices
	ofChecks
	ofCaptures
	ofOtherGain // the most that another move wins
	ofDanger    // the most that the opponent threatens to win
	ofBalance   // before the move, against the start
	ofKingGap
	ofDefences // the legal replies
	ofDefence  // how natural the line's reply is
	turnTraits
)

// A Describer reuses its memory from one puzzle to the next. The zero value is ready.
type Describer struct {
	// OnChoice, if set, sees each of the solver's turns. It must copy what it keeps.
	OnChoice func(Choice)

	finder  themes.Finder
	themes  []string
	line    []rules.Move
	moves   []rules.Move
	looks   []Look
	appeals [][Players]int
	turns   []turn
	traits  Traits
	used    int
}

// Describe takes a line that the solver starts, in a position with both kings. Neither the colours nor the counters bear on the result.
func (d *Describer) Describe(eyes *Eyes, position *rules.Position, line []rules.Move) *Traits {
	image := rules.Swapped.Standard(position, nil)
	start := image.Position(position)
	d.line, d.turns, d.traits, d.used = d.line[:0], d.turns[:0], Traits{}, 0
	for _, m := range line[:len(line)-1+len(line)%2] {
		d.line = append(d.line, image.Move(m))
	}
	end := d.play(eyes, start)
	d.addTurns()
	d.addBoard(&start)
	d.addBoard(&end)
	d.add(motif.Balance(&end, rules.White) - motif.Balance(&start, rules.White) + middle)
	d.themes = d.finder.Append(d.themes[:0], themes.Puzzle{Start: &start, Moves: d.line})
	for _, theme := range d.themes {
		if i, isKnown := slices.BinarySearch(knownThemes, theme); isKnown {
			d.traits[d.used+i] = 1
		}
	}
	return &d.traits
}

// middle is where a trait that may be negative has its 0.
const middle = 128

func (d *Describer) add(values ...int) {
	for _, value := range values {
		d.traits[d.used] = uint8(min(max(value, 0), math.MaxUint8))
		d.used++
	}
}

func (d *Describer) play(eyes *Eyes, p rules.Position) rules.Position {
	var v view
	var lastOwn, lastSeen rules.Bitboard
	balance := motif.Balance(&p, rules.White)
	for ply := 0; ply < len(d.line); ply += 2 {
		v.set(&p, lastOwn, lastSeen)
		t := d.weigh(eyes, &v, d.line[ply])
		t[ofBalance] = motif.Balance(&p, rules.White) - balance + middle
		p.Play(d.line[ply])
		lastOwn = d.line[ply].Landing().Bit()
		t[ofDefences], _ = p.CountMoves()
		if ply+1 < len(d.line) {
			reply := d.line[ply+1]
			t[ofDefence] = 1 + count(reply.Role() == rules.King) + 2*count(p.Captures(reply)) + 4*count(lastOwn.Has(reply.To()))
			p.Play(reply)
			lastSeen = reply.Landing().Bit()
		}
		d.turns = append(d.turns, t)
	}
	return p
}

func (d *Describer) weigh(eyes *Eyes, v *view, right rules.Move) (t turn) {
	p := v.p
	d.moves = p.AppendMoves(d.moves[:0])
	d.looks, d.appeals = slices.Grow(d.looks[:0], len(d.moves))[:len(d.moves)], d.appeals[:0]
	index, rival := 0, [Players]int{-12 * Nat, -12 * Nat}
	for i, m := range d.moves {
		s := v.see(m, &d.looks[i])
		appeal := eyes.appeal(&d.looks[i])
		d.appeals = append(d.appeals, appeal)
		t[ofChecks] += count(s.replies >= 0)
		t[ofCaptures] += count(p.Captures(m))
		if m == right {
			index, t[ofGain], t[ofReplies], t[ofThreat] = i, s.gain+middle, s.replies+1, s.threat
			continue
		}
		t[ofOtherGain] = max(t[ofOtherGain], s.gain)
		rival = [Players]int{max(rival[Novice], appeal[Novice]), max(rival[Expert], appeal[Expert])}
	}
	if d.OnChoice != nil {
		d.OnChoice(Choice{d.looks, index})
	}
	const grain = Nat / 8
	for player, own := range d.appeals[index] {
		best, sum := max(own, rival[player]), 0
		for _, appeal := range d.appeals {
			sum += Share(best - appeal[player])
			t[ofRivals+player] += count(appeal[player] > own)
		}
		t[ofSurprise+player] = (best - own + logOf(sum)) * 2 / grain
		t[ofAppeal+player], t[ofLead+player] = own/grain+middle, (own-rival[player])/grain+middle
	}
	for b := v.endangered; b != 0; b = b.Rest() {
		t[ofDanger] = max(t[ofDanger], motif.ValueAt(p, b.First()))
	}
	from, to := right.From(), right.Landing()
	t[ofRole], t[ofPrey], t[ofChoices] = int(right.Role()), motif.ValueAt(p, to), len(d.moves)
	t[ofReach], t[ofWay], t[ofKingGap] = distance(from, to), to.Rank()-from.Rank()+middle, distance(to, v.king)
	return t
}

// addTurns gives the first, the second, the last and the most surprising turn in full, and sums up all.
func (d *Describer) addTurns() {
	hardest, last := 0, len(d.turns)-1
	var sum turn
	quiet, sacrifices, lowest := 0, 0, math.MaxInt
	for i, t := range d.turns {
		if t[ofSurprise] > d.turns[hardest][ofSurprise] {
			hardest = i
		}
		for trait, value := range t {
			sum[trait] += value
		}
		quiet += count(t[ofPrey]+t[ofReplies] == 0)
		sacrifices += count(t[ofGain] < middle)
		lowest = min(lowest, t[ofBalance])
	}
	var second turn
	if last > 0 {
		second = d.turns[1]
	}
	for _, t := range [...]*turn{&d.turns[0], &second, &d.turns[last], &d.turns[hardest]} {
		d.add(t[:]...)
	}
	d.add(len(d.turns), hardest, quiet, sacrifices, lowest)
	d.add(sum[ofSurprise+Novice]/2, sum[ofSurprise+Expert]/2, (sum[ofSurprise+Novice]-sum[ofSurprise+Expert])/2+middle)
	d.add(sum[ofRivals+Novice], sum[ofRivals+Expert], sum[ofChecks], sum[ofCaptures], sum[ofChoices], sum[ofDefences], sum[ofOtherGain])
	d.add(d.turns[0][ofSurprise+Novice] - d.turns[0][ofSurprise+Expert] + middle)
}

func (d *Describer) addBoard(p *rules.Position) {
	white, black := p.Side(rules.White), p.Side(rules.Black)
	d.add(p.Occupied().Count(), (p.Occupied() &^ p.All(rules.Pawn)).Count(), motif.Balance(p, rules.White)+middle, p.Checkers().Count())
	for c, men := range [...]rules.Bitboard{white, black} {
		king, enemy := (p.All(rules.King) & men).First(), rules.Color(c).Other()
		attacked, most := p.Attacked(enemy, p.Occupied()), 0
		for b := men & attacked &^ king.Bit(); b != 0; b = b.Rest() {
			most = max(most, threat(p, b.First(), enemy))
		}
		around := rules.KingAttacks(king)
		d.add((p.All(rules.Queen) & men).Count(), king.Rank(), (around & attacked).Count(), (around &^ attacked &^ men).Count())
		d.add((men & attacked).Count(), most)
	}
}

// knownThemes are sorted.
var knownThemes = []string{
	"advancedPawn", "anastasiaMate", "arabianMate", "attackingF2F7", "attraction", "backRankMate", "bishopEndgame", "capturingDefender",
	"clearance", "collinearMove", "cornerMate", "defensiveMove", "deflection", "discoveredAttack", "discoveredCheck", "doubleCheck",
	"enPassant", "endgame", "epauletteMate", "exposedKing", "fork", "hangingPiece", "hookMate", "interference", "kingsideAttack",
	"knightEndgame", "mate", "middlegame", "opening", "operaMate", "pawnEndgame", "pillsburysMate", "pin", "promotion", "queenEndgame",
	"queenRookEndgame", "queensideAttack", "quietMove", "rookEndgame", "sacrifice", "skewer", "smotheredMate", "trappedPiece", "xRayAttack",
}
