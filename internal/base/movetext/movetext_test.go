package movetext

import (
	"slices"
	"testing"
)

func TestCutGivesTheMovesAndNothingElse(t *testing.T) {
	for line, want := range map[string][]string{
		"12. 1/2-1/2":                  nil,
		"e2e4 e7e8q a1a2":              {"e2e4", "e7e8q", "a1a2"},
		`["e2e4", 'e7e5']`:             {"e2e4", "e7e5"},
		"1.e4 1... e5 2…Nf3 1-0":       {"e4", "e5", "Nf3"},
		"exd6 e.p. $2 !? +- ± Qh4#! *": {"exd6", "Qh4#!"},
		"1.\u00a0e4\u00a0e5":           {"e4", "e5"},
		"0-0 -- 0-0-0":                 {"0-0", "--", "0-0-0"}, // a null move is for the rules to refuse
		"a8 = Q h2h1 = N":              {"a8 = Q", "h2h1 = N"},
		"Ra8 = N e4 = N a8 = Nf3":      {"Ra8", "e4", "a8", "Nf3"}, // marks for equality and a novelty
	} {
		var got []string
		for move, rest := Cut([]byte(line)); len(move) > 0; move, rest = Cut(rest) {
			got = append(got, string(move))
		}
		if count := Count([]byte(line)); !slices.Equal(got, want) || count != len(want) {
			t.Errorf("%q: got %q, counted as %d, want %q", line, got, count, want)
		}
	}
}

func TestALineIsKnownByItsShape(t *testing.T) {
	for text, want := range map[string]bool{
		"e2e4 a7a8q": true, "1. Nbxd7+ O-O-O 2. e8=Q# 1-0": true, "♘f3 e7-e5": true,
		"": false, "1500": false, "1-0": false, "e4 wins": false, "e9": false, "mate fork": false,
	} {
		if IsLine([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
