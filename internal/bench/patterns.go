package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"slices"
	"strings"
)

// patterns searches games straight from PGN. Scoutfish must first make an index, so it is timed with that.
func (l *lab) patterns() {
	const count = 100_000
	games := l.lichessGames(count)
	for _, search := range []struct{ name, pattern, query string }{
		{"material", "KRPvKR", `{"material": "KRPKR"}`},
		{"squares", "pa6 Bb3 Nf3", `{"sub-fen": "8/8/p7/8/8/1B3N2/8/8"}`},
	} {
		job := fmt.Sprintf("100,000 games, `--match '%s'`", search.pattern)
		ours := l.ours(1, count, games, "--match", search.pattern, "-c", "match_ply", "--no-header")
		l.compare(job, "`-c final_fen`", "0.8x", ours, l.ours(1, count, games, "-c", "final_fen"))
		if l.scoutfish == "" {
			log.Printf("the search by %s is not set against Scoutfish: that needs --scoutfish", search.name)
			continue
		}
		index := process{words: []string{l.scoutfish, "make", games}, cores: 1}
		query := process{words: []string{l.scoutfish, "scout", strings.TrimSuffix(games, ".pgn") + ".scout", search.query}, cores: 1}
		index.output()
		if !slices.Equal(strings.Fields(string(ours.output())), scoutedPlies(query.output())) {
			log.Fatalf("Scoutfish finds other games for %s", search.pattern)
		}
		l.compare(job, "Scoutfish, index and query", "2x", ours, inTurn{count, []process{index, query}})
	}
}

// scoutedPlies returns the ply of each game that Scoutfish has found, in their order.
func scoutedPlies(printed []byte) (plies []string) {
	var result struct{ Matches []struct{ Ply []json.Number } }
	check(json.NewDecoder(bytes.NewReader(printed[bytes.IndexByte(printed, '{'):])).Decode(&result))
	for _, match := range result.Matches {
		plies = append(plies, match.Ply[0].String())
	}
	return plies
}

// inTurn is processes that do one job between them.
type inTurn struct {
	units int
	steps []process
}

func (t inTurn) rate() float64 {
	var seconds float64
	for _, step := range t.steps {
		seconds += step.seconds()
	}
	return float64(t.units) / seconds
}
