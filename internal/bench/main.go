// Bench measures puzzlemill against baselines and peers. Every figure is a ratio
// between whole processes that ran in turns, since a machine's speed drifts.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A lab is the setting of one benchmark run. Its methods end the program on an error.
type lab struct {
	shared, dir string
	binary      string
	released    string // an earlier build
	rows        int
	python      string
	peers       []string
	popeye      string
	scoutfish   string
	stride      int
	rounds      int
}

// A suite prints some rows of the table.
type suite struct {
	name string
	run  func(*lab)
}

var suites = []suite{
	{"stream", (*lab).stream},
	{"boards", (*lab).boards},
	{"formats", (*lab).formats},
	{"mates", (*lab).mates},
	{"composed", (*lab).composed},
	{"long", (*lab).long},
	{"goals", (*lab).goals},
	{"patterns", (*lab).patterns},
	{"mining", (*lab).mining},
	{"ratings", (*lab).ratings},
	{"tactics", (*lab).tactics},
	{"doubts", (*lab).doubts},
	{"endgames", (*lab).endgames},
	{"perft", (*lab).perft},
	{"datasets", (*lab).datasets},
	{"packs", (*lab).packs},
	{"parquet", (*lab).parquet},
	{"openings", (*lab).openings},
	{"grading", (*lab).grading},
	{"pipes", (*lab).pipes},
	{"checkpoints", (*lab).checkpoints},
	{"libraries", (*lab).libraries},
	{"cores", (*lab).cores},
	{"release", (*lab).release},
	{"edges", (*lab).edges},
	{"growth", (*lab).growth},
	{"dump", (*lab).dump},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 3 && os.Args[1] == "baseline" {
		runBaseline(os.Args[2], os.Args[3:])
		return
	}
	var l lab
	var names []string
	for _, s := range suites {
		names = append(names, s.name)
	}
	pflag.StringVar(&l.shared, "data", filepath.Join("..", "shared", "data"), "the folder of public test data")
	pflag.StringVar(&l.dir, "dir", filepath.Join(os.TempDir(), "puzzlemill-bench"), "where generated inputs are kept between runs")
	pflag.IntVar(&l.rows, "rows", 5_000_000, "the rows of a large input")
	pflag.IntVar(&l.rounds, "rounds", 5, "how often each process runs")
	pflag.IntVar(&l.stride, "stride", 1, "try only every Nth composed mate in 6 and 7")
	pflag.StringVar(&l.python, "python", "python3", "a Python that has python-chess")
	pflag.StringArrayVar(&l.peers, "peer", nil, "another library's driver, as NAME=COMMAND: see docs/performance.md")
	pflag.StringVar(&l.popeye, "popeye", "", "the program py, of Popeye, for the suite goals")
	pflag.StringVar(&l.scoutfish, "scoutfish", "", "the program Scoutfish, for the suite patterns")
	pflag.StringVar(&l.released, "release", "", "an earlier build of puzzlemill to measure against")
	only := pflag.StringSlice("only", names, "the suites to run")
	profile := pflag.String("profile", "", "measure nothing, but write a CPU profile of the main jobs to this file")
	pflag.Parse()

	check(os.MkdirAll(l.dir, 0o777))
	l.binary = l.build("puzzlemill", ".")
	if *profile != "" {
		l.profile(*profile)
		return
	}
	fmt.Println("| Job | Against | Target | Measured (range) | Ours | Theirs |\n|---|---|---|---|---|---|")
	for _, name := range *only {
		i := slices.Index(names, name)
		if i < 0 {
			log.Fatalf("unknown suite %q; there are %s", name, strings.Join(names, ", "))
		}
		suites[i].run(&l)
	}
}

func (l *lab) build(name, pkg string) string {
	path := filepath.Join(l.dir, name)
	cmd := exec.Command("go", "build", "-o", path, pkg)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(cmd.Run())
	return path
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
