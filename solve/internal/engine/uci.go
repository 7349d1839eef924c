package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// ErrNoChess960 is returned for a position of Chess960 that the engine does not play.
var ErrNoChess960 = errors.New("the engine has no option UCI_Chess960")

// ErrNoOption is in the error for an engine that lacks one of the Options.
var ErrNoOption = errors.New("no option")

// leastStartTime lets an engine load its data however short the timeout of an answer is.
const leastStartTime = 5 * time.Second

// exchange sends text and hands each line to visit, up to the one that starts with last.
func (c *Client) exchange(text, last string, limit time.Duration, visit func(line string)) (string, error) {
	c.process.ask(text, limit)
	for {
		line, err := c.process.next()
		line = strings.Join(strings.Fields(line), " ") // any white space parts words
		if word, _, _ := strings.Cut(line, " "); err != nil || word == last {
			return line, c.settle(err)
		}
		visit(line)
	}
}

func (c *Client) awaitReady(text string) error {
	_, err := c.exchange(text+"isready", "readyok", max(c.Timeout, leastStartTime), func(string) {})
	return err
}

// prepare makes sure of a running engine that is set for the position's rules.
func (c *Client) prepare(position Position) error {
	if c.process == nil {
		if err := c.startEngine(); err != nil {
			return err
		}
	}
	if position.Chess960 == c.chess960 {
		return nil
	}
	if !c.declares("UCI_Chess960") {
		return ErrNoChess960
	}
	c.chess960 = position.Chess960
	return c.awaitReady(fmt.Sprintf("setoption name UCI_Chess960 value %t\n", c.chess960))
}

func (c *Client) declares(option string) bool {
	return slices.ContainsFunc(c.declared, func(name string) bool { return strings.EqualFold(name, option) })
}

func (c *Client) startEngine() error {
	isFirst := !c.hasWorked
	if err := c.startProcess(c.Words); err != nil {
		return err
	}
	c.declared, c.chess960, c.lines = []string{}, false, 0
	_, err := c.exchange("uci", "uciok", max(c.Timeout, leastStartTime), func(line string) {
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			c.declared = append(c.declared, name)
		}
	})
	var settings string
	for _, option := range c.Options {
		name, value, _ := strings.Cut(option, "=")
		if err == nil && len(c.declared) > 0 && !c.declares(name) {
			return fmt.Errorf("%s %w: it has %w %q%s", Quote(c.Words...), ErrNeverStarts, ErrNoOption, name, suggest.Hint(name, c.declared))
		}
		settings += fmt.Sprintf("setoption name %s value %s\n", name, value)
	}
	if err == nil {
		err = c.awaitReady(settings)
	}
	if err != nil && isFirst {
		return neverStarts(c.Words, fmt.Errorf("asked for UCI, %w", err))
	}
	return err
}

// Search starts a new game, so that no answer depends on the records before it, and sends "go" with limits.
// It asks for so many of the best lines, or with 0 leaves that to the options.
func (c *Client) Search(position Position, limits string, lines int) (opinion Opinion, err error) {
	if err := c.prepare(position); err != nil {
		return opinion, err
	}
	var setting string
	switch {
	case lines > 1 && !c.declares("MultiPV"):
		return opinion, fmt.Errorf("%s has no option MultiPV, which it takes to tell the best move from the second", Quote(c.Words...))
	case lines > 0 && lines != c.lines && c.declares("MultiPV"):
		c.lines, setting = lines, fmt.Sprintf("setoption name MultiPV value %d\n", lines)
	}
	if err := c.awaitReady(setting + "ucinewgame\n"); err != nil {
		return opinion, err
	}
	p := c.process
	line, err := c.exchange(fmt.Sprintf("position fen %s\ngo %s", position, limits), "bestmove", c.Timeout, func(line string) {
		p.ignore(line)
		opinion.readInfo(strings.Fields(line))
	})
	if err != nil {
		return opinion, err
	}
	words := strings.Fields(line)
	if len(words) < 2 {
		return opinion, c.settle(p.fail(BadReply, "its bestmove names no move"))
	}
	opinion.Best = words[1]
	return opinion, nil
}
