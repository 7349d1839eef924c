package schema

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// Which columns only describe a record: its id, rating, themes and variant.

// findLabels takes, of nested keys, those beside the position or the line.
func (a *assigner) findLabels() {
	anchor := a.parentOf(FEN, Moves, From)
	isScalar := func(cell []byte) bool { return !isObject(cell) }
	for _, r := range []Role{ID, Rating, Themes} {
		a.takeNamed(r, isScalar, "", anchor)
	}
	a.takeNamed(Variant, isScalar, anyParent)
	a.take(Themes, slices.DeleteFunc(a.holding(isThemes), a.isAnswer), byContent)
	isPositionByContent := a.hasUnknownNames && a.Has(FEN)
	if isPositionByContent || a.Has(From) || !a.hasHeader {
		a.take(ID, a.idColumns(), "it stands before the record, and its cells all differ")
	}
	if isPositionByContent {
		a.findRating()
	}
}

func (a *assigner) findRating() {
	found := slices.DeleteFunc(a.holding(IsRating), func(i int) bool {
		_, fitting := a.tally(i, IsRating)
		_, numbers := a.tally(i, func(cell []byte) bool { return ascii.IsDigit(cell[0]) })
		_, signed := a.tally(i, func(cell []byte) bool { return ascii.HasPrefix(cell, "-", "+", "#") })
		isScore := signed > 0 || isAmong(a.Names[i], scoreNames...)
		return i < a.Column[FEN] || !NearlyAll(fitting, numbers) || isScore || a.isAnswer(i)
	})
	if a.take(Rating, found, "it holds numbers from 300 to 3600") && (a.hasHeader || !a.Has(Moves, ID)) {
		a.Warn("the column %q is taken for ratings; --rating-column names another, or none", a.NameOf(Rating))
	}
}

// idColumns returns the nearest free column before the record whose cells all differ.
func (a *assigner) idColumns() []int {
	record := a.Column[FEN]
	if record == 0 {
		record = cmp.Or(a.Column[Lead], max(a.Column[From], a.Column[Moves]))
	}
	for i := record - 2; i >= 0 && a.hasUnknownNames; i-- {
		seen := map[string]bool{}
		filled, distinct := a.tally(i, func(cell []byte) bool {
			isNew := !seen[string(cell)]
			seen[string(cell)] = true
			return isNew && !isObject(cell)
		})
		onlyCountsRows := len(a.Names[i]) == 0 || string(a.Names[i]) == "line"
		if a.isFree(i) && filled > 0 && distinct == filled && !onlyCountsRows {
			return []int{i}
		}
	}
	return nil
}

// IsRating reports whether cell is a number that could be one.
func IsRating(cell []byte) bool {
	rating, _, ok := number.Rating(cell)
	return ok && rating >= 300 && rating <= 3600
}

// commonThemes are Lichess's of length, phase and goal, of which every puzzle has three, and its commonest motifs.
var commonThemes = strings.Fields("oneMove short long veryLong opening middlegame endgame crushing advantage equality " +
	"mate mateIn1 mateIn2 mateIn3 mateIn4 mateIn5 master fork pin skewer sacrifice backRankMate hangingPiece")

// isThemes reports whether a cell is a list of words, a good part of which are common themes or spelt as rookEndgame is.
func isThemes(cell []byte) bool {
	words := bytes.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" ,;|[]{}\"'", r) })
	common, compound := 0, 0
	for _, word := range words {
		if slices.Contains(commonThemes, string(word)) {
			common++
		} else if word[0] < 'a' || bytes.ContainsAny(word, ".:_") {
			return false
		} else if bytes.ContainsFunc(word, unicode.IsUpper) {
			compound++
		}
	}
	isEverydayWord := string(cell) == "mate" || string(cell) == "opening"
	return 3*(common+compound) >= len(words) && common > 0 && !isEverydayWord
}

func isObject(cell []byte) bool {
	hasKey := cell[0] == '{' && ascii.HasPrefix(ascii.TrimLeft(cell[1:]), `"`) && bytes.IndexByte(cell, ':') > 0
	return hasKey || string(cell) == "{}"
}

// LabelOfOpcode returns the role of an operation of EPD that only describes the record, or None.
func LabelOfOpcode(name []byte) Role {
	switch string(name) {
	case "id":
		return ID
	case "rating":
		return Rating
	case "themes":
		return Themes
	}
	return None
}

// LabelOfTag is LabelOfOpcode for a tag of PGN, which may be spelled in any way.
func LabelOfTag(name []byte) Role {
	var buffer [10]byte
	bare := ascii.AppendBare(buffer[:0], name)
	if string(bare) == "puzzleid" {
		return ID
	}
	return LabelOfOpcode(bare)
}

// MayBeLabel is a quick test that most tags and opcodes fail: by their first two letters, they are no id, rating or themes.
func MayBeLabel(name []byte) bool {
	return len(name) >= 2 && (idleAfter[name[0]]&letterBits[name[1]]) == 0
}

// letterBits has a bit for each letter, in either case. idleAfter has, for each first letter, the second ones that start no label.
var letterBits, idleAfter = func() (bits, idle [256]uint32) {
	for c := 'a'; c <= 'z'; c++ {
		bits[c], idle[c] = 1<<(c-'a'), math.MaxUint32
	}
	for _, start := range []string{"id", "pu", "ra", "th"} {
		idle[start[0]] &^= bits[start[1]]
	}
	copy(bits['A':'Z'+1], bits['a':])
	copy(idle['A':'Z'+1], idle['a':])
	return bits, idle
}()
