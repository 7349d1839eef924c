package notation

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

var (
	standardNames = []string{"", "standard", "chess", "normal", "classic", "classical", "orthodox", "fromposition"}
	chess960Names = []string{"chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "dfrc", "freestyle"}
	variantNames  = []string{
		"crazyhouse", "bughouse", "antichess", "suicide", "giveaway", "losers", "atomic", "horde",
		"kingofthehill", "koth", "racingkings", "threecheck", "3check", "duck", "fogofwar",
	}
)

// SetVariant acts on a variant's name. Unless sure, a name that we do not know may be an opening's, and is let pass.
func (p *Parts) SetVariant(name []byte, sure bool) {
	var buffer [24]byte
	switch bare := string(ascii.AppendBare(buffer[:0], name)); {
	case slices.Contains(chess960Names, bare):
		p.Chess960 = true
	case slices.Contains(standardNames, bare):
	case sure || slices.Contains(variantNames, bare):
		p.Err = code.UnsupportedVariant.Errorf("%s is not standard chess or Chess960", code.Quote(name))
	}
}
