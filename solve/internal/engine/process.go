package engine

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	longestLine  = 4 << 20
	longestReply = 32 << 20
)

// A process is a running program. Reads and writes block, and it is killed to end them.
type process struct {
	cmd     *exec.Cmd
	stdin   *os.File
	stdout  *os.File
	replies *bufio.Reader
	stderr  tail
	exited  chan struct{}
	line    []byte

	limit   time.Duration
	timer   *time.Timer
	release func() bool // stops watching the context
	read    int         // bytes of the current reply
	rubbish string      // its first line that made no sense
}

func start(ctx context.Context, words []string) (*process, error) {
	p := &process{cmd: exec.Command(words[0], words[1:]...), exited: make(chan struct{})}
	theirStdin, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	stdout, theirStdout, err := os.Pipe()
	if err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirStdin, theirStdout, &p.stderr, 100*time.Millisecond
		isolate(p.cmd)
		err = p.cmd.Start()
	}
	closeAll(theirStdin, theirStdout)
	if err != nil {
		closeAll(stdin, stdout)
		return nil, err
	}
	p.stdin, p.stdout, p.replies = stdin, stdout, bufio.NewReaderSize(stdout, 16<<10)
	go func() {
		_ = p.cmd.Wait()       // ProcessState has the outcome
		killAll(p.cmd.Process) // what it left behind
		close(p.exited)
	}()
	p.release = context.AfterFunc(ctx, p.kill)
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // they are pipes, which lose nothing
	}
}

func (p *process) kill() {
	select {
	case <-p.exited:
	default:
		killAll(p.cmd.Process)
	}
	closeAll(p.stdin, p.stdout)
}

// stop lets the program end by itself at the end of its input, for a moment, and then kills it.
func (p *process) stop(grace time.Duration) {
	closeAll(p.stdin)
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	p.release()
	p.kill()
	<-p.exited
}

// ask starts an exchange, which must end in done or fail within the limit.
func (p *process) ask(text string, limit time.Duration) {
	p.limit, p.read, p.rubbish = limit, 0, ""
	p.timer = time.AfterFunc(limit, p.kill)
	if text != "" {
		p.send(text)
	}
}

// send leaves it to the next read to say that the program is gone.
func (p *process) send(text string) { _, _ = io.WriteString(p.stdin, text+"\n") }

func (p *process) done() { p.timer.Stop() }

// next returns the reply's next line, trimmed. After an error the process has ended.
func (p *process) next() (string, error) {
	for p.line = p.line[:0]; ; {
		part, err := p.replies.ReadSlice('\n')
		p.line, p.read = append(p.line, part...), p.read+len(part)
		switch {
		case len(p.line) > longestLine || p.read > longestReply:
			return "", p.fail(BadReply, fmt.Sprintf("it floods its output with %.60q", p.line))
		case err == nil || errors.Is(err, io.EOF) && len(p.line) > 0:
			return string(bytes.TrimSpace(p.line)), nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return "", p.explainSilence()
		}
	}
}

// ignore notes a line that is not part of the protocol. Engines chatter, so it counts only if no answer follows.
func (p *process) ignore(line string) {
	if p.rubbish == "" && line != "" && !strings.HasPrefix(line, "info") {
		p.rubbish = line
	}
}

func (p *process) explainSilence() error {
	inTime := p.timer.Stop()
	p.stop(time.Second / 4)
	switch {
	case inTime && (p.rubbish == "" || !p.cmd.ProcessState.Success()):
		return p.fail(Crash, "it ended without an answer ("+p.cmd.ProcessState.String()+")")
	case p.rubbish != "":
		return p.fail(BadReply, fmt.Sprintf("it printed %.80q, and no answer", p.rubbish))
	}
	return p.fail(Timeout, fmt.Sprintf("it gave no answer in %s", p.limit))
}

// fail ends the process, and adds the end of its standard error to the reason.
func (p *process) fail(code, reason string) error {
	p.done()
	p.stop(0)
	if p.stderr.String() != "" {
		reason += fmt.Sprintf("; its standard error ends %q", p.stderr.String())
	}
	return &Failure{code, reason}
}

// A tail keeps the end of what is written to it.
type tail struct {
	mutex sync.Mutex
	text  []byte
}

func (t *tail) Write(text []byte) (int, error) {
	const kept = 400
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text = append(t.text, text[max(len(text)-kept, 0):]...)
	t.text = t.text[:copy(t.text, t.text[max(len(t.text)-kept, 0):])]
	return len(text), nil
}

func (t *tail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return string(bytes.TrimSpace(t.text))
}
