package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/reader"
)

// readExcluded reads each file by its own shape, as the flags for columns are about the inputs.
func (in *invocation) readExcluded(ctx context.Context) error {
	if len(in.selection.ExcludedFiles) == 0 {
		return nil
	}
	e := arrange.NewExclusion(&in.solving)
	r := in.reading
	options := reader.Options{
		Encoding: r.Encoding, PieceLetters: r.PieceLetters,
		Chess960: r.Chess960, Board: r.Board, Blocked: r.Blocked, Leaper: r.Leaper, ZeroBased: r.ZeroBased,
	}
	for _, path := range in.selection.ExcludedFiles {
		inputs, err := input.Find(path)
		if err == nil {
			in.alsoRead = append(in.alsoRead, inputs...)
			err = in.fillExclusion(ctx, e, input.NewFeed(inputs, options))
		}
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
	}
	in.selection.Exclusion = e
	return e.Review(func(note string) { say("puzzlemill: " + note) }, in.warn)
}

// ownShape returns what to add to a message about such a file, whose advice may be of no use there.
func ownShape(message string) string {
	if strings.Contains(message, "--encoding") {
		return ""
	}
	return " (flags for columns do not reach this file: convert it first)"
}

func (in *invocation) fillExclusion(ctx context.Context, e *arrange.Exclusion, feed *input.Feed) error {
	defer feed.Close()
	var batch input.Batch
	var decoder reader.Decoder
	for ctx.Err() == nil {
		if err := feed.Read(&batch); errors.Is(err, io.EOF) {
			return errors.Join(feed.PassedOver()...)
		} else if _, isFile := errors.AsType[*fs.PathError](err); isFile {
			return err
		} else if err != nil {
			return fmt.Errorf("%w%s", err, ownShape(err.Error()))
		}
		for _, warning := range batch.Warnings {
			in.warn("--exclude: " + warning + ownShape(warning))
		}
		wasBulky := e.IsBulky()
		for i := range batch.Len() {
			e.Add(batch.Decode(i, &decoder))
		}
		if !wasBulky && e.IsBulky() {
			collectOften()
		}
	}
	return interruption{number.Counted(e.Records(), "record")}
}
