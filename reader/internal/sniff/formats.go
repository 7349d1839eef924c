package sniff

import (
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
)

// An inputFormat is one way of writing records.
type inputFormat struct {
	name string
	// sameAs is the format of which this is only another name, for --input-format.
	sameAs string

	// How it is recognised. byStart comes first, and gets the input after any remarks. Without a layout from that,
	// each line in turn is tried on the signs of all formats. Only if no line shows one do lastTry or the endings count.
	byStart func(h *head, body []byte) (*Layout, error)
	signs   signs
	lastTry func(h *head, judged []byte, hasEnding bool) (*Layout, error)
	endings []string
	// needsSigns says that its layout must be found line by line, even where --input-format names it.
	needsSigns bool
	// ownsOpening says that a number or a word before the first record is for the format itself to read, or to pass over.
	ownsOpening bool

	// How it is cut and decoded: by keyed, if the schema can say what its fields mean, and else by open.
	keyed format.Keyed
	open  func(*decode.Settings, *Layout) (format.Splitter, *decode.Reading)

	hasColumns     bool   // even if its first record has none
	isAllPuzzles   bool   // whatever its fields are
	whyNoSetupMove string // unless the flag says that there is one
}

// A sign looks at the i-th line of the head. It returns neither a layout nor an error if that does not show its format.
type sign func(h *head, i int) (*Layout, error)

// signs are those of one format, by their strength.
type signs [strengths]sign

// The strengths, of which the first outweighs the others.
const (
	header       = iota // which alone counts in a line that looks like a remark
	brokenObject        // whose commas would pass for a table's
	positionRow         // which would pass for EPD
	ownWords            // such as no other format has
	anyRecord           // of text
	otherRow            // without a position
	strengths
)

const parquetName = "parquet"

// formats are in the order in which help lists them.
var formats = []*inputFormat{
	{name: "text", signs: signs{anyRecord: (*head).textOrBlocks}, open: openTextLines},
	{name: "epd", sameAs: "text"},
	{name: "perft", signs: signs{ownWords: lineThat(isPerftPosition, "an epd line")}, open: openPerft},
	{name: "blocks", open: openBlocks, ownsOpening: true, isAllPuzzles: true, whyNoSetupMove: "a book's solutions have none"},
	{
		name: "csv", endings: []string{"csv", "tsv"}, needsSigns: true, lastTry: (*head).anyTable, open: openTable,
		signs: signs{header: (*head).tableWithHeader, positionRow: (*head).tableOfPositions, otherRow: (*head).tableOfOthers},
	},
	{name: "tsv", sameAs: "csv"},
	{name: "json", hasColumns: true, byStart: (*head).json, signs: signs{brokenObject: (*head).jsonAfterDamage}, open: openJSON},
	{name: "jsonl", sameAs: "json"},
	{
		name: "pgn", endings: []string{"pgn"}, signs: signs{ownWords: (*head).pgn}, lastTry: (*head).doubtfulPGN, open: openGames,
		ownsOpening: true, isAllPuzzles: true, whyNoSetupMove: "PGN has none",
	},
	{
		name: "olive", endings: []string{"olv"}, byStart: (*head).olive, open: openOlive,
		signs:        signs{ownWords: lineThat(isOliveDiagram, "Olive's key algebraic")},
		isAllPuzzles: true, whyNoSetupMove: "a problem has no line",
	},
	{name: "popeye", signs: signs{ownWords: (*head).popeye}, open: openPopeye, isAllPuzzles: true, whyNoSetupMove: "a problem has no line"},
	{
		name: "plain", signs: signs{ownWords: (*head).plain}, open: openPlain,
		isAllPuzzles: true, whyNoSetupMove: "the move is that of the side to move",
	},
	{name: parquetName}, // which is no text: unpack knows it by its first bytes
}

// Names returns those that Options.Format takes.
func Names() (names []string) {
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

// formatNamed returns nil for "".
func formatNamed(name string) *inputFormat {
	for _, f := range formats {
		if f.name == name && f.sameAs != "" {
			return formatNamed(f.sameAs)
		} else if f.name == name {
			return f
		}
	}
	return nil
}

func (f *inputFormat) start(s *decode.Settings, layout *Layout) (format.Splitter, *decode.Reading) {
	if f.keyed != nil {
		return f.keyed, decode.Keyed(s, f.keyed, &layout.Roles)
	}
	return f.open(s, layout)
}

// lineThat returns the sign of a format that one line shows. Its reason will say what that line is.
func lineThat(shows func(line []byte) bool, what string) sign {
	return func(h *head, i int) (*Layout, error) {
		if !shows(h.line(i)) {
			return nil, nil
		}
		return h.layout(h.lineShows(i, what)), nil
	}
}
