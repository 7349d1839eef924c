package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An exclusion is being read from the files of --exclude.
type exclusion struct {
	solve.Exclusion
	good, bad int64
	firstBad  error
	isLarge   bool
}

// readExcluded reads each file by its own shape, as the flags for columns are about the inputs.
func (in *invocation) readExcluded(ctx context.Context) error {
	if len(in.excluded) == 0 {
		return nil
	}
	e := new(exclusion)
	e.EachPly = in.solving.EachPly || in.solving.Plies != nil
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
	if e.HasBareStart() && !e.EachPly {
		in.warn("--exclude has the initial position without moves, which drops no game; export games in a format that holds their moves")
	}
	in.selection.Exclude = &e.Exclusion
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
	const many = 500_000
	if err := e.Add(rec); err != nil {
		e.bad++
		if e.firstBad == nil {
			e.firstBad = fmt.Errorf("%s:%d: %w", rec.File, rec.Line, err)
		}
		return
	}
	e.good++
	if !e.isLarge && e.Size() >= many {
		e.isLarge = true
		collectOften()
	}
}
