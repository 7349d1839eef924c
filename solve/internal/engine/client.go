// Package engine owns talking to other programs: UCI engines, perftree scripts
// and line filters. It trusts none of them to start, answer, stop or make sense.
package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Client keeps one process of a program going, and starts another when that has failed.
// Its methods return a *Failure for a fault on one record, and ErrNeverStarts for a hopeless program.
type Client struct {
	Context context.Context
	Words   []string
	Options []string // for a UCI engine, each as Name=Value, or Name for a button
	Timeout time.Duration
	Remarks *Remarks

	process    *process
	hasWorked  bool
	declared   map[string]*option // by their names in lower case
	counts     bool               // the engine is known to have "go perft"
	unsearched int                // how often it has answered without a search, or -1 once it has searched
}

// Close ends the program.
func (c *Client) Close() {
	if c.process != nil {
		if c.declared != nil {
			c.process.ask("quit", time.Second)
			c.process.done()
		}
		c.process.stop(time.Second / 5)
		c.process = nil
	}
}

// startProcess blames the record if the program has worked before.
func (c *Client) startProcess(words []string) (err error) {
	c.process, err = start(c.Context, words)
	if err != nil && c.hasWorked {
		return &Failure{Crash, "it could not be restarted: " + err.Error()}
	} else if err != nil {
		return neverStarts(c.Words, err)
	}
	return nil
}

// settle ends an exchange, and returns its error. After one, the process is gone.
func (c *Client) settle(err error) error {
	if err != nil {
		c.process = nil
		return err
	}
	c.process.done()
	c.hasWorked = true
	return nil
}

// Filter sends a line to a program that answers each line with one of its own, and has accept judge that.
func (c *Client) Filter(line string, accept func(reply string) error) error {
	if c.process == nil {
		if err := c.startProcess(c.Words); err != nil {
			return err
		}
	}
	p, started := c.process, time.Now()
	p.ask(line, c.Timeout)
	reply, err := p.next()
	if err == nil {
		err = accept(reply)
		if err == nil && p.replies.Buffered() > 0 {
			err = errors.New("more follows it, and a record gets one line")
		}
		if err != nil {
			err = p.fail(BadReply, fmt.Sprintf("it printed %.80q: %v", reply, err))
		}
	}
	err = c.settle(err)
	if isCrash(err) && !c.hasWorked && c.endsUnasked(time.Since(started)) {
		return neverStarts(c.Words, err)
	}
	return err
}

// endsUnasked tells a program that cannot start from one that its first record has killed.
func (c *Client) endsUnasked(within time.Duration) bool {
	p, err := start(c.Context, c.Words)
	if err != nil {
		return true
	}
	defer p.stop(0)
	select {
	case <-p.exited:
		return true
	case <-time.After(2*within + time.Second/2):
		c.hasWorked = true
		return false
	}
}

// A Position is what a program is asked about. It is always text that we wrote.
type Position struct {
	FEN      string
	Moves    []string // in UCI
	Chess960 bool
}

// String returns the position as a record of ours.
func (p Position) String() string {
	if len(p.Moves) == 0 {
		return p.FEN
	}
	return p.FEN + " moves " + strings.Join(p.Moves, " ")
}
