package input

import (
	"io"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

func TestAReaderThatWaitsForAPipeHoldsUpNoOther(t *testing.T) {
	pipe, sender := io.Pipe()
	replays, err := NewReplays([]Input{{Name: "-", Size: -1, Open: func() (io.ReadCloser, error) { return pipe, nil }}})
	testkit.Must(t, err)
	defer replays.Close()
	const rounds = 500
	heard := make(chan byte)
	for range 2 {
		reader, err := replays.Inputs[0].Open()
		testkit.Must(t, err)
		go func() {
			for one := make([]byte, 1); ; heard <- one[0] {
				if _, err := reader.Read(one); err != nil {
					return
				}
			}
		}()
	}
	for i := range rounds {
		_, err := sender.Write([]byte{byte(i)})
		testkit.Must(t, err)
		if first, second := <-heard, <-heard; first != byte(i) || second != byte(i) {
			t.Fatalf("byte %d came as %d and %d", i, first, second)
		}
	}
	testkit.Must(t, sender.Close())
}
