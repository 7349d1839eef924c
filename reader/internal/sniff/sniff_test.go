package sniff

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// tableOf reads rows between bars. The first has the names, and @ is a position.
func tableOf(text string) Table {
	var rows [][][]byte
	for row := range strings.SplitSeq(text, "|") {
		rows = append(rows, bytes.Split([]byte(row), []byte(",")))
	}
	return Table{Names: rows[0], Named: true, Rows: rows[1:], IsPosition: func(cell []byte) bool { return string(cell) == "@" }}
}

func TestRolesGoByChoiceThenNameThenContent(t *testing.T) {
	for name, c := range map[string]struct {
		table   string
		chosen  [RoleCount]string
		want    Columns
		message string // in the warning or error
	}{
		"the dump's names":         {table: "PuzzleId,FEN,Moves,Rating,Themes|a,@,e2e4,900,fork", want: Columns{ID: 1, FEN: 2, Moves: 3, Rating: 4, Themes: 5}},
		"foreign names":            {table: "Nr,Stellung,Zug,Wert,Art|a,@,e4,900,fork", want: Columns{ID: 1, FEN: 2, Moves: 3, Rating: 4, Themes: 5}, message: `"Zug" is taken`},
		"the surer name":           {table: "board,fen|@,@", want: Columns{FEN: 2}},
		"a damaged row":            {table: "fen,other|oops,@", want: Columns{FEN: 1}},
		"a count called moves":     {table: "fen,moves|@,3", want: Columns{FEN: 1}},
		"answers are no line":      {table: "fen,bm,escapes,src.line|@,e4,d1,e4", want: Columns{FEN: 1}},
		"two squares":              {table: "p,q|g2,a8", want: Columns{From: 1, To: 2}},
		"two positions":            {table: "p,q|@,@", message: "choose with --fen-column"},
		"a choice by number":       {table: "fen,q|@,@", chosen: [RoleCount]string{FEN: "2"}, want: Columns{FEN: 2}},
		"a choice in another case": {table: "p,q|@,@", chosen: [RoleCount]string{FEN: "P"}, want: Columns{FEN: 1}},
		"a choice of none":         {table: "fen,moves|@,e4", chosen: [RoleCount]string{Moves: "none"}, want: Columns{FEN: 1}},
		"a choice that is absent":  {table: "fen|@", chosen: [RoleCount]string{ID: "2"}, message: `--id-column: the input has no column "2"`},
	} {
		table := tableOf(c.table)
		table.Chosen = c.chosen
		got, messages, err := Assign(table)
		if err != nil {
			messages = append(messages, err.Error())
		}
		if said := strings.Join(messages, "\n"); got != c.want || !strings.Contains(said, c.message) || (said == "") != (c.message == "") {
			t.Errorf("%s: got %v and %q, want %v and %q", name, got, said, c.want, c.message)
		}
	}
}

func TestFilesWithoutRecordsAreNamed(t *testing.T) {
	for head, want := range map[string]string{
		"\x89PNG\r\n": "a picture", "%PDF-1.7": "PDF", "SQLite format 3\x00": "SQLite", "\x7fELF": "a program",
		strings.Repeat("\x00", 257) + "ustar": "tar archive", strings.Repeat("abc\x01", 50): "binary data",
		strings.Repeat("m", 257) + "ustard": "", strings.Repeat("g2\ta8\x00\r\n", 50): "", "g2 a8\x01": "", "": "",
	} {
		err := errors.Join(RefuseKnownBinary([]byte(head)), RefuseBinary([]byte(head)))
		if errors.Is(err, ErrNotText) != (want != "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: got %v, want %q", head, err, want)
		}
	}
}
