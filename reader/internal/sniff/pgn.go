package sniff

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

func (h *head) pgn(i int) (*Layout, error) {
	line := h.line(i)
	isBrokenTag, isSure := pgn.StartsBrokenTag(ascii.TrimLeft(h.data[h.lines[i].start:]), h.isFinal)
	switch _, _, _, isTag := pgn.CutTag(line); {
	case !isSure:
		return nil, errNeedMore
	case isTag || isBrokenTag || ascii.HasPrefix(line, "[Event ", "[FEN "):
		return h.layout(h.lineShows(i, "a tag")), nil
	case pgn.StartsGame(line) && movetext.OpensGame(line) && !h.followsBoard(i):
		return h.layout(h.lineShows(i, "the first move of a game")), nil
	}
	return nil, nil
}

func (h *head) doubtfulPGN(judged []byte, hasEnding bool) (*Layout, error) {
	if hasEnding || ascii.HasPrefix(ascii.TrimLeft(judged), "{") && bytes.Contains(judged, []byte("1.")) {
		return h.layout("no line shows the format, but the name or a first comment suggests it"), nil
	}
	return nil, nil
}

func isPGNComment(line []byte) bool { return ascii.HasPrefix(line, ";", "%") }

// followsBoard reports whether one of the lines before the i-th is a damaged FEN.
func (h *head) followsBoard(i int) bool {
	return slices.ContainsFunc(h.lines[:i], func(line headLine) bool {
		board, _ := ascii.CutWord(line.text)
		isComment := format.IsSkipped(line.text) || isPGNComment(line.text)
		return notation.IsPartOfBoard(board) || bytes.Count(line.text, []byte{'/'}) > 4 && !isComment
	})
}

func openGames(s *decode.Settings, _ *Layout) (format.Splitter, *decode.Reading) {
	if s.Whole {
		return new(format.WholeGames), decode.Games(s)
	}
	return new(format.Games), decode.Games(s)
}
