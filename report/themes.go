package report

import (
	"strings"
	"sync"
	"unicode"

	"github.com/puzzlemill/puzzlemill/solve"
)

// themeColumns are those whose items a pupil gets in plain words.
var themeColumns = []string{"themes", "found_themes"}

// oddThemes are the Lichess themes whose names say too little, or read badly, when they are only cut into words.
var oddThemes = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"advantage": "winning an advantage", "anastasiaMate": "Anastasia's mate", "arabianMate": "Arabian mate",
		"attackingF2F7": "attack on f2 or f7", "backRankMate": "back-rank mate", "balestraMate": "Balestra mate", "bodenMate": "Boden's mate",
		"capturingDefender": "capturing the defender", "crushing": "crushing advantage", "equality": "saving the game",
		"intermezzo": "in-between move", "long": "long puzzle", "master": "master's game", "masterVsMaster": "game between masters",
		"mateIn5": "mate in 5 or more", "morphysMate": "Morphy's mate", "oneMove": "one-move puzzle", "pillsburysMate": "Pillsbury's mate",
		"queenRookEndgame": "queen and rook endgame", "short": "short puzzle", "superGM": "top grandmaster's game",
		"swallowstailMate": "swallow's tail mate", "underPromotion": "underpromotion", "veryLong": "very long puzzle",
		"vukovicMate": "Vuković mate", "xRayAttack": "x-ray attack",
	}
})

func themesInWords(cell *solve.Cell) string {
	var themes []string
	for _, theme := range cell.Items() {
		themes = append(themes, themeInWords(theme))
	}
	return strings.Join(themes, ", ")
}

// themeInWords turns mateIn2 into "mate in 2". A theme that is not spelt in that way is the user's own, and stays.
func themeInWords(theme string) string {
	if words, isOdd := oddThemes()[theme]; isOdd {
		return words
	}
	if strings.IndexFunc(theme, unicode.IsLower) != 0 || strings.Contains(theme, " ") {
		return theme
	}
	var words strings.Builder
	var last rune
	for _, r := range theme {
		startsWord := unicode.IsUpper(r) || unicode.IsDigit(r) && strings.HasSuffix(words.String(), " in")
		if startsWord && unicode.IsLower(last) {
			words.WriteByte(' ')
			words.WriteRune(unicode.ToLower(r))
		} else {
			words.WriteRune(r)
		}
		last = r
	}
	return words.String()
}
