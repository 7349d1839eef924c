// Package progress owns a run's progress bar, and the messages above it.
package progress

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// A Display draws a run's progress bar, and prints messages above it. It is for one goroutine at a time.
type Display struct {
	out     io.Writer
	bar     *bar // nil if none is wanted
	total   int64
	started time.Time
	drawn   time.Time
}

const redrawEvery = 100 * time.Millisecond

// New returns a Display towards total, which is negative if it is not known.
// Unless visible, it only prints messages.
func New(out io.Writer, total int64, visible bool) *Display {
	p := &Display{out: out, total: total, started: time.Now()}
	if visible && total != 0 {
		p.bar = newBar(out, total)
	}
	return p
}

// A bar hides the library's type from reflection. The linker would else keep all its methods,
// one of which is a web server: megabytes more, and a slower start for every run.
type bar struct {
	draw  func(done int64, text string)
	clear func()
}

// newBar returns one that ignores errors, as a bar that cannot be drawn must not fail the run.
func newBar(out io.Writer, total int64) *bar {
	b := progressbar.NewOptions64(max(total, -1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionThrottle(0), // Update throttles, before it formats anything
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionSpinnerType(14),
		progressbar.OptionSetSpinnerChangeInterval(0), // any other value leaks a goroutine
	)
	return &bar{
		draw: func(done int64, text string) {
			b.Describe(text)
			_ = b.Set64(done)
		},
		clear: func() { _ = b.Clear() },
	}
}

// Update says that records are finished, and that they reach to done of the total.
func (p *Display) Update(done, records int64) {
	if p.bar == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn = time.Now()
	elapsed := p.drawn.Sub(p.started)
	text := fmt.Sprintf("%s records, %s/s", number.Grouped(records), number.Grouped(int64(float64(records)/max(elapsed.Seconds(), 1e-6))))
	if p.total > 0 && done > 0 {
		left := time.Duration(float64(elapsed) * float64(max(p.total-done, 0)) / float64(done))
		text += fmt.Sprintf(", %s left", left.Round(time.Second))
		done = min(done, p.total-1) // a full bar stops drawing
	}
	p.bar.draw(done, text)
}

// Println prints a line of its own.
func (p *Display) Println(message string) {
	p.Clear()
	_, _ = fmt.Fprintln(p.out, message) // there is nowhere else to report to
}

// Clear takes the bar off the screen until the next Update.
func (p *Display) Clear() {
	if p.bar != nil && !p.drawn.IsZero() {
		p.bar.clear()
	}
}
