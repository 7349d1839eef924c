// Train makes the model of the package difficulty from rated Lichess puzzles. The same data gives the same bytes on any machine.
//
//	go run ./solve/internal/difficulty/train ../shared/data/lichess solve/internal/difficulty/model.bin
//
// A fifth of the puzzles, chosen by their ids, is kept out, and gives the error that is printed.
// With -tune, another fifth is kept out and gives the error instead, so that the first has no part in any choice.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/difficulty"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

type puzzle struct {
	position rules.Position
	line     []rules.Move
	rating   int
	fold     uint32
	// isTypical says that it is from the sample of the whole dump, and not from that of its mates.
	isTypical bool
}

const (
	testFold = iota
	tuningFold
	folds = 5
)

func main() {
	log.SetFlags(0)
	tunes := flag.Bool("tune", false, "judge by the fold for tuning, and train without it")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: train [-tune] FOLDER MODEL")
	}
	all, err := load(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	judging := uint32(testFold)
	if *tunes {
		judging = tuningFold
	}
	model := train(slices.DeleteFunc(slices.Clone(all), func(p puzzle) bool { return p.fold == testFold || p.fold == judging }))
	judged := slices.DeleteFunc(all, func(p puzzle) bool { return p.fold != judging || !p.isTypical })
	fmt.Printf("mean error %.1f on %d puzzles\n", meanError(model, judged), len(judged))
	stored, err := binary.Append(nil, binary.LittleEndian, model)
	if err == nil {
		err = os.WriteFile(flag.Arg(1), stored, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func load(folder string) (puzzles []puzzle, err error) {
	var ids seen.Set
	for i, name := range []string{"puzzles.csv.zst", "mates.csv.zst"} {
		err := eachRecord(filepath.Join(folder, name), func(s *subject.Subject) {
			key := seen.KeyOf(s.Record.ID())
			if rating, ok := number.Whole(s.Record.Rating()); ok && ids.Add(key) {
				puzzles = append(puzzles, puzzle{s.Position, slices.Clone(s.Line()), rating, key[0] % folds, i == 0})
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return puzzles, nil
}

func eachRecord(path string, take func(*subject.Subject)) error {
	packed, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	in, err := reader.New(bytes.NewReader(packed), path, reader.Options{})
	if err != nil {
		return err
	}
	defer in.Close()
	var s subject.Subject
	for record, err := range in.Records() {
		if err == nil {
			err = s.Load(record)
		}
		if err != nil {
			return err
		}
		take(&s)
	}
	return nil
}

func train(puzzles []puzzle) *difficulty.Model {
	model := new(difficulty.Model)
	trainEyes(&model.Eyes, puzzles)
	var describer difficulty.Describer
	rows := make([]row, len(puzzles))
	for i, p := range puzzles {
		rows[i] = row{*describer.Describe(&model.Eyes, &p.position, p.line), p.rating}
	}
	growForest(model, rows)
	return model
}

func meanError(model *difficulty.Model, puzzles []puzzle) float64 {
	var describer difficulty.Describer
	sum := 0
	for _, p := range puzzles {
		miss := model.Rate(describer.Describe(&model.Eyes, &p.position, p.line)) - p.rating
		sum += max(miss, -miss)
	}
	return float64(sum) / float64(len(puzzles))
}
