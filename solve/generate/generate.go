// Package generate makes seeded, distinct records, as text that reader reads. The
// same options give the same bytes on any machine and for any number of workers.
package generate

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// A task is one kind of dataset.
type task struct {
	name, format string
	setUp        func(Options) (recipe, error)
}

var tasks = []task{
	{"knight", "text", knightRecipe},
	{"status", "text", statusRecipe},
	{"mate", "text", mateRecipe},
	{"goal", "json", goalRecipe},
	{"perft", "text", perftRecipe},
	{"endgame", "text", endgameRecipe},
}

// taskNamed returns the zero task if there is none.
func taskNamed(name string) task {
	if i := slices.IndexFunc(tasks, func(t task) bool { return t.name == name }); i >= 0 {
		return tasks[i]
	}
	return task{}
}

// Tasks returns the names that Options.Task takes.
func Tasks() (names []string) {
	for _, t := range tasks {
		names = append(names, t.name)
	}
	return names
}

// Format returns the name of the input format that a task's records have.
func Format(task string) string { return cmp.Or(taskNamed(task).format, "text") }

// Options say what to make.
type Options struct {
	Task    string
	Count   int
	Seed    uint64
	Workers int

	Board     image.Point // for knight, and status with LoneKing; zero is 8x8
	Leaper    image.Point // for knight; zero is 1,2
	Blocked   float64     // for knight: the share of squares that are blocked
	Distances *[2]int     // for knight: the least and the greatest
	LoneKing  bool        // for status: diagrams of a black king against White
	Mate      int         // for mate: the length
	Goal      string      // for goal: such as h#2
	Perft     int         // for perft: the deepest count
	Material  string      // for endgame: the men, as KRvKP
	Tables    []string    // for endgame: the folders of Syzygy files
}

// A maker tries to make the record for a slot, which picks its class, and returns "" if it found
// none. It must depend on nothing but its arguments. Each goroutine has its own.
type maker func(slot int, random *rand.Rand) string

// A recipe is a task, set up.
type recipe struct {
	newMaker func(context.Context) maker
	chunk    int // records that are made in one go
	tries    int // for one slot, after which the request cannot be met
}

// New returns the records, which are made as they are read. Reading fails if the request turns out to be impossible.
func New(ctx context.Context, o Options) (io.ReadCloser, error) {
	o.Board, o.Workers = cmp.Or(o.Board, image.Pt(8, 8)), max(o.Workers, 1)
	const widest = 256
	if min(o.Board.X, o.Board.Y) < 1 || max(o.Board.X, o.Board.Y) > widest {
		return nil, fmt.Errorf("a generated board is 1 to %d squares wide and high", widest)
	}
	setUp := taskNamed(o.Task).setUp
	if setUp == nil {
		return nil, fmt.Errorf("unknown task %q%s (there are %s)", o.Task, suggest.Hint(o.Task, Tasks()), strings.Join(Tasks(), ", "))
	}
	r, err := setUp(o)
	if err != nil {
		return nil, err
	}
	records, w := io.Pipe()
	go func() { _ = w.CloseWithError(r.write(ctx, w, o)) }()
	return records, nil
}

// An attempt is a record, and how many tries its slot has used.
type attempt struct {
	record string
	tries  int
}

// fill tries again, each time with a generator of its own, until it has a record or no tries are left.
func (r recipe) fill(ctx context.Context, try maker, seed uint64, slot, used int) attempt {
	for ; used < r.tries && ctx.Err() == nil; used++ {
		if record := try(slot, rand.New(rand.NewPCG(mix(seed), mix(uint64(slot)<<20|uint64(used))))); record != "" {
			return attempt{record, used + 1}
		}
	}
	return attempt{tries: used}
}

// mix spreads neighbouring numbers apart, which PCG does not do for its seeds.
func mix(n uint64) uint64 {
	n = (n ^ n>>31 ^ 0x9e3779b97f4a7c15) * 0xd6e8feb86659fd93
	n = (n ^ n>>32) * 0xd6e8feb86659fd93
	return n ^ n>>32
}

// write makes chunks in parallel, and replaces repeats one by one, in order.
func (r recipe) write(ctx context.Context, w io.Writer, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var made seen.Set
	var text []byte
	again, slot := r.newMaker(ctx), 0
	for chunk := range r.chunks(ctx, o) {
		text = text[:0]
		for _, a := range <-chunk {
			for a.record != "" && !made.Add(seen.KeyOf([]byte(a.record))) {
				a = r.fill(ctx, again, o.Seed, slot, a.tries)
			}
			if a.record == "" {
				return cmp.Or(ctx.Err(), fmt.Errorf("the request cannot be met: after %d distinct records, %d tries found no other", slot, r.tries))
			}
			text, slot = append(append(text, a.record...), '\n'), slot+1
		}
		if err := ctx.Err(); err != nil { // a count that was cut short is wrong
			return err
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// chunks yields, in order, a channel for each chunk that is being made.
func (r recipe) chunks(ctx context.Context, o Options) <-chan chan []attempt {
	makers, chunks := make(chan maker, o.Workers), make(chan chan []attempt, 4*o.Workers)
	for range o.Workers {
		makers <- r.newMaker(ctx)
	}
	go func() {
		defer close(chunks)
		for first := 0; first < o.Count; first += r.chunk {
			try, done := <-makers, make(chan []attempt, 1)
			go func() {
				var attempts []attempt
				for slot := first; slot < min(first+r.chunk, o.Count); slot++ {
					attempts = append(attempts, r.fill(ctx, try, o.Seed, slot, 0))
					if attempts[len(attempts)-1].record == "" {
						break
					}
				}
				makers <- try
				done <- attempts
			}()
			select {
			case chunks <- done:
			case <-ctx.Done():
				return
			}
		}
	}()
	return chunks
}
