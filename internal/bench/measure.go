package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// A process is one side of a comparison. Its output is thrown away.
type process struct {
	words            []string
	stdin            string // a file, or ""
	cores, firstCore int
	units            int // the records, or other units of work, that it does
	// tolerant accepts exit status 1, which says that some record was bad or wrong.
	tolerant bool
	godebug  string
}

// at keeps puzzlemill from going above a level.
func (p process) at(level cpulevel.Level) process {
	p.godebug = level.GODEBUG()
	return p
}

// ours is puzzlemill with one worker for each core.
func (l *lab) ours(cores, units int, arguments ...string) process {
	return process{words: append(append([]string{l.binary}, arguments...), "-q", "-j", strconv.Itoa(cores)), cores: cores, units: units}
}

func baseline(units int, arguments ...string) process {
	return process{words: append([]string{must(os.Executable()), "baseline"}, arguments...), cores: 1, units: units}
}

// command pins the process to its cores, or where that cannot be done, limits Go to as many.
func (p process) command() *exec.Cmd {
	words := p.words
	if taskset, err := exec.LookPath("taskset"); err == nil {
		words = append([]string{taskset, "-c", fmt.Sprintf("%d-%d", p.firstCore, p.firstCore+p.cores-1)}, words...)
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(p.cores), "GODEBUG="+p.godebug)
	if p.stdin != "" {
		cmd.Stdin = must(os.Open(p.stdin))
	}
	return cmd
}

func (p process) check(cmd *exec.Cmd, err error) {
	if err != nil && (!p.tolerant || cmd.ProcessState.ExitCode() != 1) {
		log.Fatalf("%s: %v", strings.Join(p.words, " "), err)
	}
}

func (p process) seconds() float64 {
	cmd := p.command()
	started := time.Now()
	p.check(cmd, cmd.Run())
	return time.Since(started).Seconds()
}

func (p process) rate() float64 { return float64(p.units) / p.seconds() }

// cpuSeconds counts the time of the process's children too.
func (p process) cpuSeconds() float64 {
	cmd := p.command()
	p.check(cmd, cmd.Run())
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

func (p process) cpuRate() float64 { return float64(p.units) / p.cpuSeconds() }

func (p process) output() []byte {
	cmd := p.command()
	text, err := cmd.Output()
	p.check(cmd, err)
	return text
}

// watch runs the process, and has look read its folder in /proc now and then.
func (p process) watch(every time.Duration, look func(folder string)) *os.ProcessState {
	cmd := p.command()
	check(cmd.Start())
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			p.check(cmd, err)
			return cmd.ProcessState
		case <-time.After(every):
			look(fmt.Sprint("/proc/", cmd.Process.Pid))
		}
	}
}

// peakMiB watches the process's high-water mark. The figure that wait returns would also count this program's own memory.
func (p process) peakMiB() float64 {
	peak := 0
	p.watch(time.Millisecond, func(folder string) {
		status, _ := os.ReadFile(folder + "/status")
		if _, rest, ok := bytes.Cut(status, []byte("VmHWM:")); ok {
			peak, _ = strconv.Atoi(string(bytes.Fields(rest)[0]))
		}
	})
	return float64(peak) / 1024
}

// A rated thing says how many units of work it does in a second, by doing them once.
type rated interface{ rate() float64 }

// compare prints how many times faster ours is: the median over rounds, and the range.
func (l *lab) compare(job, against, target string, ours, theirs rated) {
	rates := l.inTurns([]rated{ours, theirs})
	printRatio(job, against, target, rates[0], rates[1])
}

// inTurns returns the rates of each side, round by round.
func (l *lab) inTurns(sides []rated) [][]float64 {
	rates := make([][]float64, len(sides))
	sides[0].rate() // which brings the input into the page cache
	for range l.rounds {
		for i, side := range sides {
			rates[i] = append(rates[i], side.rate())
		}
	}
	return rates
}

func printRatio(job, against, target string, ours, theirs []float64) {
	ratios := make([]float64, len(ours))
	for round := range ratios {
		ratios[round] = ours[round] / theirs[round]
	}
	printRow(job, against, target, spread(ratios), figure(median(ours))+"/s", figure(median(theirs))+"/s")
}

// spread gives the median of some ratios, and their range.
func spread(ratios []float64) string {
	return fmt.Sprintf("**%sx** (%s-%s)", figure(median(ratios)), figure(slices.Min(ratios)), figure(slices.Max(ratios)))
}

// agree ends the benchmark unless all sides do the same job.
func agree(first process, others ...process) {
	want := first.output()
	for _, other := range others {
		if !bytes.Equal(other.output(), want) {
			log.Fatalf("different output from\n%q\n%q", first.words, other.words)
		}
	}
}

func printRow(job, against, target, measured, ours, theirs string) {
	fmt.Printf("| %s | %s | %s | %s | %s | %s |\n", job, against, target, measured, ours, theirs)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// figure keeps three digits.
func figure(value float64) string {
	for _, suffix := range []string{"", "k", "M"} {
		if value < 999.5 {
			return strconv.FormatFloat(value, 'g', 3, 64) + suffix
		}
		value /= 1000
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + "G"
}
