// Package recordtest makes records for tests.
package recordtest

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

// First returns the first record of text.
func First(t *testing.T, text string) *reader.Record {
	t.Helper()
	in, err := reader.New(strings.NewReader(text), "test", reader.Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { in.Close() })
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		return rec
	}
	t.Fatalf("%q holds no record", text)
	return nil
}
