package main

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/difficulty"
)

func TestTheStoredModelMeetsItsErrorOnPuzzlesThatWereKeptOut(t *testing.T) {
	all, err := load(testkit.Shared(t, "lichess"))
	testkit.Must(t, err)
	stored := new(difficulty.Model)
	_, err = binary.Decode(testkit.Read(t, "../model.bin"), binary.LittleEndian, stored)
	testkit.Must(t, err)
	keptOut := slices.DeleteFunc(all, func(p puzzle) bool { return p.fold != testFold || !p.isTypical })
	if got := meanError(stored, keptOut); got > 220 || len(keptOut) < 3000 {
		t.Errorf("the mean error is %.1f on %d puzzles", got, len(keptOut))
	}
}

func TestTrainingGivesTheStoredModel(t *testing.T) {
	if testing.Short() || testkit.IsUnderRace {
		t.Skip("slow: it trains the model")
	}
	all, err := load(testkit.Shared(t, "lichess"))
	testkit.Must(t, err)
	trained, err := binary.Append(nil, binary.LittleEndian, train(slices.DeleteFunc(all, func(p puzzle) bool { return p.fold == testFold })))
	testkit.Must(t, err)
	if !bytes.Equal(trained, testkit.Read(t, "../model.bin")) {
		t.Error("model.bin is out of date: run the command at the top of main.go")
	}
}
