package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Branch is a first move, as the program wrote it, and its count of leaves.
type Branch struct {
	Move   string
	Leaves int64
}

var (
	branchLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([a-h][1-8][a-h][1-8][a-zA-Z]?)[\s:=-]+(\d{1,18})$`)
	})
	totalLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:(?:nodes(?: searched)?|total(?: nodes)?)[\s:=]+(\d{1,18})\b.*|(\d{1,18}))$`)
	})
)

// readBranches reads "move count" lines up to the total.
func (p *process) readBranches() (branches []Branch, err error) {
	const mostBranches = 2000
	var sum int64
	for len(branches) < mostBranches {
		line, err := p.next()
		if err != nil {
			return nil, err
		}
		if match := branchLine().FindStringSubmatch(line); match != nil {
			leaves, _ := strconv.ParseInt(match[2], 10, 64)
			branches, sum = append(branches, Branch{strings.ToLower(match[1]), leaves}), sum+leaves
		} else if match := totalLine().FindStringSubmatch(line); match == nil {
			p.ignore(line)
		} else if total, _ := strconv.ParseInt(match[1]+match[2], 10, 64); total != sum {
			return nil, p.fail(BadReply, fmt.Sprintf("its total is %d, but its moves add up to %d", total, sum))
		} else {
			return branches, nil
		}
	}
	return nil, p.fail(BadReply, "it floods its output with moves")
}

// Perft asks a UCI engine for its "go perft".
func (c *Client) Perft(position Position, depth int) ([]Branch, error) {
	if err := c.checkPerft(position); err != nil {
		return nil, err
	}
	if err := c.prepare(position); err != nil {
		return nil, err
	}
	c.process.ask(fmt.Sprintf("position fen %s\ngo perft %d", position, depth), c.Timeout)
	branches, err := c.process.readBranches()
	return branches, c.settle(err)
}

// ErrNoPerft is in the error for an engine that lacks "go perft", which is no part of UCI.
var ErrNoPerft = errors.New(`does not answer "go perft"`)

// plainPosition is too simple to be the cause of a failure.
var plainPosition = Position{FEN: "4k3/8/8/8/8/8/8/4K3 w - - 0 1"}

// checkPerft asks once for a count that takes no time. A failure on the first position may be that position's own.
func (c *Client) checkPerft(first Position) error {
	patience := [...]time.Duration{time.Second, 4 * time.Second}
	for i, position := range []Position{first, plainPosition} {
		if c.counts {
			return nil
		}
		if err := c.prepare(position); err != nil {
			return err
		}
		c.counts = c.startsToCount(position, patience[i])
	}
	if c.counts || c.Context.Err() != nil {
		return nil
	}
	return fmt.Errorf("%s %w: wrap its own command for counting in a script for --perftree, "+
		"or leave out --perft to judge its search", Quote(c.Words...), ErrNoPerft)
}

// startsToCount leaves the engine ready for the next question, or else stopped.
func (c *Client) startsToCount(position Position, patience time.Duration) (counts bool) {
	p := c.process
	p.ask(fmt.Sprintf("position fen %s\ngo perft 1", position), patience)
	for {
		line, err := p.next()
		if words := replyIn(line); len(words) > 0 && showsSearch(words) {
			err = p.fail(BadReply, "")
		}
		counts = counts || branchLine().MatchString(line)
		if err != nil || totalLine().MatchString(line) {
			return c.settle(err) == nil || counts
		}
	}
}

func showsSearch(reply []string) bool {
	return reply[0] == "bestmove" || reply[0] == "info" && slices.Contains(beforeText(reply), "pv")
}

// Perftree runs a script as "COMMAND DEPTH FEN [MOVES]". One that has never answered, and
// crashes on the simplest question too, counts as not starting.
func (c *Client) Perftree(position Position, depth int) ([]Branch, error) {
	branches, err := c.runScript(position, depth)
	if isCrash(err) && !c.hasWorked {
		if _, again := c.runScript(plainPosition, 1); isCrash(again) {
			return nil, neverStarts(c.Words, err)
		}
	}
	return branches, err
}

func (c *Client) runScript(position Position, depth int) ([]Branch, error) {
	words := append(slices.Clone(c.Words), strconv.Itoa(depth), position.FEN)
	if len(position.Moves) > 0 {
		words = append(words, strings.Join(position.Moves, " "))
	}
	if err := c.startProcess(words); err != nil {
		return nil, err
	}
	defer c.Close()
	p := c.process
	p.ask("", c.Timeout)
	closeAll(p.stdin)
	branches, err := p.readBranches()
	return branches, c.settle(err)
}
