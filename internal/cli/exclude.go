package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An exclusion gathers the keys of what the files of --exclude hold.
type exclusion struct {
	keys         seen.Set
	whole, plies *solve.Solver
	walksAll     bool // every line gives its plies, and not only a whole game
	good, bad    int64
	kept         int
	firstBad     error
}

// readExcluded reads each file by its own shape, as the flags for columns are about the inputs.
func (in *invocation) readExcluded(ctx context.Context) error {
	if len(in.excluded) == 0 {
		return nil
	}
	whole, errWhole := solve.NewPlan([]string{"line"}, solve.Options{CrossCheck: "off"})
	plies, errPlies := solve.NewPlan([]string{"line"}, solve.Options{CrossCheck: "off", Plies: &[2]int{1, 1 << 30}})
	if err := cmp.Or(errWhole, errPlies); err != nil {
		return err
	}
	e := &exclusion{whole: whole.NewSolver(ctx), plies: plies.NewSolver(ctx), walksAll: in.solving.EachPly || in.solving.Plies != nil}
	r := in.reading
	options := reader.Options{Chess960: r.Chess960, Board: r.Board, Blocked: r.Blocked, Leaper: r.Leaper, ZeroBased: r.ZeroBased}
	for _, path := range in.excluded {
		inputs, err := input.Find(path)
		if err == nil {
			in.alsoRead = append(in.alsoRead, inputs...)
			err = e.read(ctx, input.NewFeed(inputs, options), in.warn)
		}
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
	}
	if e.bad > 0 && e.good == 0 {
		return fmt.Errorf("--exclude: no record holds a position: %w", e.firstBad)
	} else if e.bad > 0 {
		say(fmt.Sprintf("puzzlemill: --exclude: nothing is dropped for %s, first %v", number.Counted(e.bad, "bad record"), e.firstBad))
	}
	in.selection.Exclude = &e.keys
	return nil
}

const ownShape = " (flags for columns do not reach this file: convert it first)"

func (e *exclusion) read(ctx context.Context, feed *input.Feed, warn func(string)) error {
	defer feed.Close()
	var batch input.Batch
	var rec reader.Record
	for ctx.Err() == nil {
		if err := feed.Read(&batch); errors.Is(err, io.EOF) {
			return errors.Join(feed.PassedOver()...)
		} else if _, isFile := errors.AsType[*fs.PathError](err); isFile {
			return err
		} else if err != nil {
			return fmt.Errorf("%w%s", err, ownShape)
		}
		for _, warning := range batch.Warnings {
			warn("--exclude: " + warning + ownShape)
		}
		for i := range batch.Len() {
			batch.Decode(i, &rec)
			e.add(&rec)
		}
	}
	return interruption{number.Counted(e.good+e.bad, "record")}
}

func (e *exclusion) add(rec *reader.Record) {
	row := e.whole.Solve(rec)
	if row.Err != nil {
		e.bad++
		if e.firstBad == nil {
			e.firstBad = fmt.Errorf("%s:%d: %w", rec.File, rec.Line, row.Err)
		}
		return
	}
	e.good++
	e.keep(row)
	if e.walksAll || rec.WholeGame {
		for ply := e.plies.Solve(rec); ply != nil && !ply.Filtered; ply = e.plies.NextPly() {
			e.keep(ply)
		}
	}
}

func (e *exclusion) keep(row *solve.Row) {
	const many = 500_000
	if e.keys.Add(row.Key()) {
		e.kept++
		if e.kept == many {
			collectOften()
		}
	}
}
