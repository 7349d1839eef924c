package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type composedProblem struct{ FEN, Goal, line string }

// goals solves helpmates and selfmates. Popeye gets for each problem the faster of its modes, and both get one process for all.
func (l *lab) goals() {
	if l.popeye == "" {
		log.Print("the suite goals is left out: it needs --popeye")
		return
	}
	text, err := os.ReadFile(filepath.Join(l.shared, "problems", "composed.jsonl"))
	check(err)
	byGoal := map[string][]composedProblem{}
	for line := range strings.Lines(string(text)) {
		p := composedProblem{line: line}
		check(json.Unmarshal([]byte(line), &p))
		byGoal[p.Goal] = append(byGoal[p.Goal], p)
	}
	for _, goal := range []string{"h#3", "s#3", "s#4"} {
		problems := byGoal[goal]
		input := l.file(goal+".jsonl", func(w io.Writer, _ *rand.Rand) {
			for _, p := range problems {
				put(w, "%s", p.line)
			}
		})
		l.ours(1, 1, "verify", input).output() // which fails unless we find just the solutions of the file
		var fastest []string
		for _, p := range problems {
			fastest = append(fastest, l.fasterMode(p))
		}
		l.compare(fmt.Sprintf("%d composed %s, every solution", len(problems), goal), "Popeye", "10x",
			l.ours(1, len(problems), input, "--goal", goal, "-c", "solutions"), l.popeyeOn(fastest...))
	}
}

// fasterMode returns the problem as Popeye's input. Only helpmates have an intelligent mode.
func (l *lab) fasterMode(p composedProblem) string {
	board := strings.NewReplacer("N", "S", "n", "s").Replace(strings.Fields(p.FEN)[0])
	plain := fmt.Sprintf("Stipulation %s\nForsyth %s\nOption NoBoard", p.Goal, board)
	if !strings.HasPrefix(p.Goal, "h") {
		return plain
	}
	seconds := func(problem string) float64 {
		one := l.popeyeOn(problem)
		return slices.Min([]float64{one.seconds(), one.seconds(), one.seconds()})
	}
	if intelligent := plain + " Intelligent"; seconds(intelligent) < seconds(plain) {
		return intelligent
	}
	return plain
}

func (l *lab) popeyeOn(problems ...string) process {
	input := filepath.Join(l.dir, "popeye.inp")
	check(os.WriteFile(input, []byte("BeginProblem\n"+strings.Join(problems, "\nNextProblem\n")+"\nEndProblem\n"), 0o666))
	return process{words: []string{l.popeye, "-maxmem", "64M"}, stdin: input, cores: 1, units: len(problems)}
}
