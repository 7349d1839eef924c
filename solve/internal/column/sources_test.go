package column_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
)

func TestAColumnCostsWhatItsSourceDoes(t *testing.T) {
	run := &analysis.Options{Engine: new(analysis.EngineOptions)}
	for _, name := range column.AddedBy(run) {
		if c, err := column.Find(name, run, nil); err != nil || c.Cost != column.Asking || c.Requires != option.Engine {
			t.Errorf("%s: got %+v and %v", name, c, err)
		}
	}
	if added := column.AddedBy(run); !slices.Equal(added, []string{"engine_move", "engine_score", "engine_mate", "engine_line"}) {
		t.Errorf("an engine adds %q", added)
	}
}

func TestOnlyAnEngineThatHelpsIsToldHowToGetOne(t *testing.T) {
	for _, isCompared := range []bool{false, true} {
		missing := analysis.ProgramOptions{Command: filepath.Join(t.TempDir(), "missing")}
		_, err := column.PrepareSources(&analysis.Options{Engine: &analysis.EngineOptions{ProgramOptions: missing, IsCompared: isCompared}})
		if err == nil || strings.Contains(err.Error(), "Stockfish") == isCompared {
			t.Errorf("compared %t: got %v", isCompared, err)
		}
	}
}

func TestAFlagOfNoSourceIsRefused(t *testing.T) {
	if _, err := column.PrepareSources(&analysis.Options{SourceFlags: map[string][]string{"nope": {"a"}}}); err == nil {
		t.Error("it is taken")
	}
}
