package input

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader"
)

// An Inspection is what a reader makes of one input. Scripts read it as JSON.
type Inspection struct {
	File     string         `json:"file"`
	Guesses  []reader.Guess `json:"guesses"`
	Warnings []string       `json:"warnings"`
	First    *FirstRecord   `json:"first_record"`
	Error    string         `json:"error,omitempty"` // why the input cannot be read
}

// A FirstRecord is a record as it was read, before any rule of chess is applied.
type FirstRecord struct {
	Line      int64    `json:"line"`
	Kind      string   `json:"kind,omitempty"`
	ID        string   `json:"id,omitempty"`
	FEN       string   `json:"fen,omitempty"`
	Moves     string   `json:"moves,omitempty"` // that lead on to the position in question
	SetupMove string   `json:"setup_move,omitempty"`
	Solution  string   `json:"solution,omitempty"`
	Rating    string   `json:"rating,omitempty"`
	Themes    string   `json:"themes,omitempty"`
	Text      string   `json:"text,omitempty"` // of a record that is no FEN
	Fields    []string `json:"fields,omitempty"`
	Error     string   `json:"error,omitempty"`
}

// Inspect reads as much of an input as its guesses rest on.
func Inspect(input Input, options reader.Options) Inspection {
	found := Inspection{File: input.Name, Guesses: []reader.Guess{}, Warnings: []string{}}
	feed := NewFeed([]Input{input}, options)
	defer feed.Close()
	_, err := feed.Outline()
	if err == nil {
		feed.Survey()
		found.First, err = firstRecord(feed.reader)
		found.Guesses, found.Warnings = feed.reader.Guesses(), append(found.Warnings, feed.reader.Warnings()...)
	}
	if err != nil {
		found.Error = strings.TrimPrefix(err.Error(), input.Name+": ")
	}
	return found
}

func firstRecord(in *reader.Reader) (*FirstRecord, error) {
	for rec, err := range in.Records() {
		if err != nil {
			return nil, err
		}
		return describe(rec), nil
	}
	return nil, nil
}

func describe(rec *reader.Record) *FirstRecord {
	first := &FirstRecord{
		Line: rec.Line, Kind: rec.Kind.String(), ID: string(rec.ID()), FEN: string(rec.FEN),
		Rating: string(rec.Rating()), Themes: string(rec.Themes()), Moves: strings.Join(movetext.Words(rec.Moves), " "),
	}
	line := movetext.Words(rec.Solution)
	if rec.SetupMove && len(line) > 0 {
		first.SetupMove, line = line[0], line[1:]
	}
	first.Solution = strings.Join(line, " ")
	if len(rec.FEN) == 0 || rec.Kind == reader.Knight {
		first.Text = string(rec.Text)
	}
	for _, field := range rec.Fields() {
		first.Fields = append(first.Fields, string(field.Name))
	}
	if rec.Err != nil {
		first.Error = rec.Err.Error()
	}
	return first
}
