package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/cli"
)

// cores measures what a second core gains, and how much of the work no further core could share.
func (l *lab) cores() {
	games, narrow := l.lichessGames(l.rows/25), []string{"--theme", "smotheredMate"}
	framed := append([]string{l.inFrames(l.puzzles(l.rows))}, narrow...)
	on := func(cores int) process {
		return l.ours(cores, l.rows, framed...).at(min(cpulevel.AVX2, cpulevel.Current))
	}
	agree(on(2), on(1))
	rates := l.inTurns([]rated{on(2), on(1), sideBySide{on(1)}})
	printRatio("A `.zst` of many frames, with a narrow `--theme`, two cores", "one core", "1.8x", rates[0], rates[1])
	printRatio("What the machine allows: two such runs at once, a core each", "one core", "", rates[2], rates[1])
	printPeak(on(2), "")

	l.printSerialShare("puzzle rows to the default columns", l.puzzles(l.rows))
	l.printSerialShare("puzzle rows to `"+puzzleColumns+"`", l.puzzles(l.rows), "-c", puzzleColumns)
	l.printSerialShare("puzzle rows with a narrow `--theme`", append([]string{l.puzzles(l.rows)}, narrow...)...)
	l.printSerialShare("FEN to `"+fenColumns+"`", l.fens(l.rows), "-c", fenColumns)
	l.printSerialShare("JSON Lines to `id,status`", l.positionsAsJSON(l.rows/2), "-c", "id,status")
	l.printSerialShare("Lichess games to `final_fen`", games, "-c", "final_fen")
	l.printSerialShare("the same from a `.zst` of many frames", l.inFrames(games), "-c", "final_fen")
	l.printSerialShare("that `.zst` of puzzles with a narrow `--theme`", framed...)
}

// sideBySide is a process of one core that runs twice at once. Cores that share their units or their memory gain less than 2x.
type sideBySide struct{ process }

func (s sideBySide) rate() float64 {
	second, started := s.process, time.Now()
	second.firstCore = 1
	var group sync.WaitGroup
	group.Go(func() { second.seconds() })
	s.seconds()
	group.Wait()
	return 2 * float64(s.units) / time.Since(started).Seconds()
}

// inFrames packs a file in frames of the size that Lichess's dumps of games have.
func (l *lab) inFrames(path string) string {
	return l.file(filepath.Base(path)+".frames.zst", func(w io.Writer, _ *rand.Rand) {
		const frameBytes = 32 << 20
		// In a wider window the rows would repeat, and unpack faster than real ones.
		encoder, file := must(zstd.NewWriter(w, zstd.WithWindowSize(1<<18))), must(os.Open(path))
		for copied := int64(frameBytes); copied == frameBytes; encoder.Reset(w) {
			copied = must(io.Copy(encoder, io.LimitReader(file, frameBytes)))
			check(encoder.Close())
		}
		check(file.Close())
	})
}

// printSerialShare profiles a job in this process, and adds up the time of the one goroutine that reads and the one that writes.
func (l *lab) printSerialShare(job string, arguments ...string) {
	profile := must(os.Create(filepath.Join(l.dir, "serial.pprof")))
	check(pprof.StartCPUProfile(profile))
	for range l.rounds {
		if status := cli.Main(append(arguments, "-q", "-j", "2", "-o", os.DevNull)); status != 0 {
			check(fmt.Errorf("%q: exit status %d", arguments, status))
		}
	}
	pprof.StopCPUProfile()
	check(profile.Close())

	cumulative := map[string]float64{}
	for line := range strings.Lines(string(must(exec.Command("go", "tool", "pprof", "-top", "-nodefraction=0", profile.Name()).Output()))) {
		if cells := strings.Fields(line); len(cells) > 5 {
			cumulative[filepath.Base(cells[5])], _ = strconv.ParseFloat(strings.TrimSuffix(cells[4], "%"), 64) // a heading counts as 0
		}
	}
	reading, writing := cumulative["run.(*Job).read"], cumulative["run.drain"]
	if reading == 0 {
		check(fmt.Errorf("%s does not show the goroutine that reads", profile.Name()))
	}
	printRow("CPU time that cores cannot share, "+job, "all CPU time", "under 10%",
		fmt.Sprintf("**%.1f%%** (reading %.1f%%, writing %.1f%%)", reading+writing, reading, writing), "", "")
}
