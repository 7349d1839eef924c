package notation

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// The words in which Popeye, and Olive after it, write a problem.

// A Language is one of Popeye's.
type Language uint8

// The languages, in the order in which a Term has its spellings.
const (
	English Language = iota
	German
	French
	Languages
)

// orthodoxLetters stand for KQRBNP.
var orthodoxLetters = [Languages]string{"kqrbsp", "kdtlsb", "rdtfcp"}

// A Term is a word in each language, with what it means.
type Term[Meaning comparable] struct {
	Meaning   Meaning
	Spellings [Languages]string
}

// Terms are those that may stand in one place.
type Terms[Meaning comparable] []Term[Meaning]

// Find returns the term that a word spells, or else the only one that it abbreviates, in any letter case. It is nil if there is none.
func (terms Terms[Meaning]) Find(word []byte, in Language) *Term[Meaning] {
	var found *Term[Meaning]
	count := 0
	for i := range terms {
		spelling := terms[i].Spellings[in]
		switch {
		case len(word) == 0 || len(word) > len(spelling) || !strings.EqualFold(string(word), spelling[:len(word)]):
		case len(word) == len(spelling):
			return &terms[i]
		default:
			found, count = &terms[i], count+1
		}
	}
	if count > 1 {
		return nil
	}
	return found
}

var problemGaps = ascii.NewSet(" \t\n\r\v\f;,\x00\x1a")

// CutProblemWord returns the first word, and the rest from the gap after it. Commas and semicolons part words too.
func CutProblemWord(text []byte) (word, rest []byte) {
	for len(text) > 0 && problemGaps[text[0]] {
		text = text[1:]
	}
	end := problemGaps.Before(text)
	return bytes.TrimPrefix(text[:end], []byte(ascii.ByteOrderMark)), text[end:]
}

// A manKind is what a word says of the men that follow it.
type manKind uint8

const (
	noKind manKind = iota
	whiteMen
	blackMen
	fairyMen
)

var colours = Terms[manKind]{
	{whiteMen, [...]string{"White", "Weiss", "Blanc"}},
	{blackMen, [...]string{"Black", "Schwarz", "Noir"}},
	{fairyMen, [...]string{"Neutral", "Neutral", "Neutre"}},
	{fairyMen, [...]string{"TotalInvisible", "TotalUnsichtbar", "TotalInvisible"}},
}

var fairyTraits = Terms[manKind]{
	{fairyMen, [...]string{"Royal", "Koeniglich", "Royale"}},
	{fairyMen, [...]string{"Kamikaze", "Kamikaze", "Kamikaze"}},
	{fairyMen, [...]string{"Paralysing", "Paralysierend", "Paralysante"}},
	{fairyMen, [...]string{"Chameleon", "Chamaeleon", "Cameleon"}},
	{fairyMen, [...]string{"Jigger", "Jigger", "Jigger"}},
	{fairyMen, [...]string{"Volage", "Volage", "Volage"}},
	{fairyMen, [...]string{"Functionary", "Beamtet", "Fonctionnaire"}},
	{fairyMen, [...]string{"HalfNeutral", "HalbNeutral", "DemiNeutre"}},
	{fairyMen, [...]string{"HurdleColourChanging", "SprungbockFarbeWechselnd", "CouleurEchangeantSautoir"}},
	{fairyMen, [...]string{"Protean", "Proteisch", "Protee"}},
	{fairyMen, [...]string{"Magic", "Magisch", "Magique"}},
	{fairyMen, [...]string{"Uncapturable", "Unschlagbar", "Imprenable"}},
	{fairyMen, [...]string{"Patrol", "Patrouille", "Patrouille"}},
	{fairyMen, [...]string{"Frischauf", "Frischauf", "Frischauf"}},
	{fairyMen, [...]string{"Bul", "Bul", "Bul"}},
	{fairyMen, [...]string{"Dob", "Dob", "Dob"}},
	{fairyMen, [...]string{"Anda", "Anda", "Anda"}},
	{fairyMen, [...]string{"AndaInverse", "AndaInvers", "AndaInverse"}},
	{fairyMen, [...]string{"AliceA", "AliceA", "AliceA"}},
	{fairyMen, [...]string{"AliceB", "AliceB", "AliceB"}},
}

// IsWordOfMen reports whether a word gives a colour or a trait, in a list of men.
func IsWordOfMen(word []byte, in Language) bool {
	return colours.Find(word, in) != nil || fairyTraits.Find(word, in) != nil
}

// An effect is what an option does to the problem.
type effect uint8

const (
	onlySolver effect = iota // it steers a solver's search or output
	changesPlay
	whiteStarts
	sidesSwapped
	bothSides
	lastDoubleStep
	lostCastling
	effects
)

var options = Terms[effect]{
	{whiteStarts, [...]string{"WhiteToPlay", "WeissBeginnt", "ApparentSeul"}},
	{sidesSwapped, [...]string{"HalfDuplex", "HalbDuplex", "DemiDuplex"}},
	{bothSides, [...]string{"Duplex", "Duplex", "Duplex"}},
	{lastDoubleStep, [...]string{"EnPassant", "EnPassant", "EnPassant"}},
	{lostCastling, [...]string{"NoCastling", "KeineRochade", "SansRoquer"}},

	{changesPlay, [...]string{"CastlingMutuallyExclusive", "RochadenGegenseitigAusschliessend", "RoquesMutuellementExclusifs"}},
	{changesPlay, [...]string{"GoalIsEnd", "ZielIstEnde", "ButEstFin"}},
	{changesPlay, [...]string{"NullMoves", "NullZuege", "CoupsVides"}},
	{changesPlay, [...]string{"PostKeyPlay", "NachSchluessel", "ApresCle"}},
	{changesPlay, [...]string{"Quodlibet", "Quodlibet", "Quodlibet"}},

	{onlySolver, [...]string{"Beep", "Pieps", "Bip"}},
	{onlySolver, [...]string{"Defence", "Widerlegung", "Defense"}},
	{onlySolver, [...]string{"Intelligent", "Intelligent", "Intelligent"}},
	{onlySolver, [...]string{"KeepMatingPiece", "HalteMattsetzendenStein", "RetiensPieceMatante"}},
	{onlySolver, [...]string{"MatesIn1", "MattsIn1", "MatsEn1"}},
	{onlySolver, [...]string{"MaxFlightsquares", "MaxFluchtFelder", "MaxCasesFuites"}},
	{onlySolver, [...]string{"MaxSolutions", "MaxLoesungen", "MaxSolutions"}},
	{onlySolver, [...]string{"MaxTime", "MaxZeit", "MaxTemps"}},
	{onlySolver, [...]string{"MoveNumbers", "Zugnummern", "Trace"}},
	{onlySolver, [...]string{"MultiSolutions", "MehrereLoesungen", "MultiSolutions"}},
	{onlySolver, [...]string{"NoBk", "OhneSk", "SansRN"}},
	{onlySolver, [...]string{"NoBoard", "OhneBrett", "SansEchiquier"}},
	{onlySolver, [...]string{"NonTrivial", "NichtTrivial", "NonTrivial"}},
	{onlySolver, [...]string{"NoShortVariations", "OhneKurzVarianten", "SansVariantesCourtes"}},
	{onlySolver, [...]string{"NoSymmetry", "KeineSymmetrie", "NonSymetrique"}},
	{onlySolver, [...]string{"NoThreat", "OhneDrohung", "SansMenace"}},
	{onlySolver, [...]string{"NoWk", "OhneWk", "SansRB"}},
	{onlySolver, [...]string{"Search", "Suchen", "Search"}},
	{onlySolver, [...]string{"SetPlay", "Satzspiel", "Apparent"}},
	{onlySolver, [...]string{"StartMoveNumber", "StartZugnummer", "Enroute"}},
	{onlySolver, [...]string{"StopOnShortSolutions", "StopNachKurzloesungen", "FinApresSolutionsCourtes"}},
	{onlySolver, [...]string{"SuppressGrid", "OhneGitter", "SansGrille"}},
	{onlySolver, [...]string{"Threat", "Drohung", "Menace"}},
	{onlySolver, [...]string{"TrivialTriesAvoid", "TrivialeFehlversucheUnterdruecken", "TrivialEssaiSupprimer"}},
	{onlySolver, [...]string{"Try", "Verfuehrung", "Essais"}},
	{onlySolver, [...]string{"UpToMoveNumber", "BisZugnummer", "JusquAuCoup"}},
	{onlySolver, [...]string{"Variations", "Varianten", "Variantes"}},
	{onlySolver, [...]string{"WriteGrid", "ZeichneGitter", "AjouteGrille"}},
}

// IsOption reports whether a word names one.
func IsOption(word []byte, in Language) bool { return options.Find(word, in) != nil }
