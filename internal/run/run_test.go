package run

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A collector is a Sink that keeps the text, and returns err from its failAt-th call.
type collector struct {
	text          []byte
	calls, failAt int
	err           error
	done          int64 // records, as a checkpoint would have them
	due           chan time.Time
	wake          func() error
}

func (c *collector) Take(rows *arrange.Rows, of *input.Batch, count int) error {
	c.text, c.calls, c.done = append(c.text, rows.Text...), c.calls+1, of.PlaceAfter(count).Records
	lines := int64(bytes.Count(rows.Text, []byte{'\n'}))
	if lines > 0 && !bytes.HasPrefix(rows.Text, fmt.Appendf(nil, "%d,", c.done-lines+1)) {
		return fmt.Errorf("%d rows that start with %.20q are said to end with record %d", lines, rows.Text, c.done)
	}
	if c.calls == c.failAt {
		return c.err
	}
	return nil
}

func (*collector) Rest() error             { return nil }
func (c *collector) Due() <-chan time.Time { return c.due }
func (c *collector) Wake() error           { return c.wake() }

func newJob(t *testing.T, workers int, options solve.Options, inputs ...input.Input) *Job {
	options.CrossCheck, options.HashMiB = "off", -1
	plan, err := solve.NewPlan(append([]string{"record", "distance"}, options.AddedColumns()...), options)
	testkit.Must(t, err)
	writer, err := report.NewWriter(io.Discard, plan.Columns(), report.Options{})
	testkit.Must(t, err)
	arranger, err := arrange.New(plan, &arrange.Options{Limit: arrange.NoLimit, OnError: arrange.ErrorRow})
	testkit.Must(t, err)
	return &Job{Feed: input.NewFeed(inputs, reader.Options{}), Plan: plan, Arranger: arranger, Writer: writer, Workers: workers}
}

// pairs returns knight pairs from corner to corner, which is six moves, and their rows.
func pairs(count int) (input.Input, string) {
	var rows []byte
	for i := range count {
		rows = fmt.Appendf(rows, "%d,6\n", i+1)
	}
	return input.Inline("pairs", strings.Repeat("a1 h8\n", count)), string(rows)
}

func TestRowsComeInOrderForAnyNumberOfWorkers(t *testing.T) {
	in, want := pairs(25_001)
	for _, workers := range []int{1, 2, 3, 16} {
		var sink collector
		testkit.Must(t, newJob(t, workers, solve.Options{}, in).Run(t.Context(), &sink))
		if string(sink.text) != want || sink.done != 25_001 {
			t.Errorf("%d workers: the rows up to record %d are not those of the input", workers, sink.done)
		}
	}
}

func TestSlowRecordsSplitTheirBatchAndKeepTheirPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	records, want := make([]string, 1500), ""
	for i := range records {
		row := "%d,6,\n"
		records[i] = "a1 h8"
		if random.IntN(50) == 0 || i < 2 || i == len(records)-1 {
			records[i], row = "startpos", "%d,,197281\n" // the published count at depth 4
		}
		want += fmt.Sprintf(row, i+1)
	}
	for _, workers := range []int{1, 2, 7} {
		var sink collector
		testkit.Must(t, newJob(t, workers, solve.Options{Perft: 4}, input.Inline("in", strings.Join(records, "\n")+"\n")).Run(t.Context(), &sink))
		if string(sink.text) != want || sink.calls < 10 {
			t.Errorf("%d workers: got in %d parts\n%.200s", workers, sink.calls, sink.text)
		}
	}
}

func TestAnErrorFromTheSinkEndsTheRun(t *testing.T) {
	in, all := pairs(100_000)
	for _, workers := range []int{1, 4} {
		sink := collector{failAt: 2, err: errors.New("the disk is full")}
		err := newJob(t, workers, solve.Options{}, in).Run(t.Context(), &sink)
		if !errors.Is(err, sink.err) || sink.calls != 2 || !strings.HasPrefix(all, string(sink.text)) {
			t.Errorf("%d workers: got %v after %d calls", workers, err, sink.calls)
		}
	}
}

func TestAnErrorFromTheInputComesAfterTheRowsBeforeIt(t *testing.T) {
	in, want := pairs(5000)
	gone := input.Input{Name: "gone", Open: func() (io.ReadCloser, error) { return nil, os.ErrNotExist }}
	var sink collector
	if err := newJob(t, 3, solve.Options{}, in, gone).Run(t.Context(), &sink); !errors.Is(err, os.ErrNotExist) || string(sink.text) != want {
		t.Errorf("got %v after %d records", err, sink.done)
	}
}

func TestASilentPipeHoldsUpNeitherWakingNorCancelling(t *testing.T) {
	pipe, silent := io.Pipe()
	defer func() { _ = silent.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sink := collector{due: make(chan time.Time, 1), wake: func() error { cancel(); return nil }}
	sink.due <- time.Time{}
	in := input.Input{Name: "-", Open: func() (io.ReadCloser, error) { return pipe, nil }}
	if err := newJob(t, 2, solve.Options{}, in).Run(ctx, &sink); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A plyCounter is a Sink that checks the order of plies, and how many bytes come at once.
type plyCounter struct {
	collector
	plies, largest, unfinished int
}

func (c *plyCounter) Take(rows *arrange.Rows, _ *input.Batch, _ int) error {
	for line := range bytes.Lines(rows.Text) {
		if want := fmt.Sprintf("%d,,%d,", c.plies/longGame+1, c.plies%longGame+1); !bytes.HasPrefix(line, []byte(want)) {
			return fmt.Errorf("got %q, want %s", line, want)
		}
		c.plies++
	}
	c.largest = max(c.largest, len(rows.Text))
	if rows.Unfinished {
		c.unfinished++
	}
	return nil
}

const longGame = 200_000

func TestThePliesOfOneGameAreWrittenAsTheyCome(t *testing.T) {
	game := "startpos moves" + strings.Repeat(" g1f3 g8f6 f3g1 f6g8", longGame/4) + "\n"
	for _, workers := range []int{1, 3} {
		var sink plyCounter
		testkit.Must(t, newJob(t, workers, solve.Options{EachPly: true}, input.Inline("in", strings.Repeat(game, 3))).Run(t.Context(), &sink))
		if sink.plies != 3*longGame || sink.largest > taskBytes+100 || sink.unfinished < 3 {
			t.Errorf("%d workers: %d plies, at most %d bytes at once, %d times within a game", workers, sink.plies, sink.largest, sink.unfinished)
		}
	}
}
