package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// ErrNoChess960 is returned for a position of Chess960 that the engine does not play.
var ErrNoChess960 = errors.New("the engine has no option UCI_Chess960")

// leastStartTime lets an engine load its data however short the timeout of an answer is.
const leastStartTime = 5 * time.Second

// exchange sends text and hands each line to visit, up to the one that starts with last.
func (c *Client) exchange(text, last string, limit time.Duration, visit func(line string)) (string, error) {
	c.process.ask(text, limit)
	for {
		line, err := c.process.next()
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
	c.declared, c.chess960 = []string{}, false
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
			return neverStarts(c.Words, fmt.Errorf("it has no option %q%s", name, suggest.Hint(name, c.declared)))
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

// An Opinion is what an engine's search came to.
type Opinion struct {
	Best      string
	Mate      int // its last score in moves, below 0 if it is being mated; 0 if that was no mate
	Variation []string
}

// Search starts a new game, so that no answer depends on the records before it, and sends "go" with limits.
func (c *Client) Search(position Position, limits string) (opinion Opinion, err error) {
	if err := c.prepare(position); err != nil {
		return opinion, err
	}
	if err := c.awaitReady("ucinewgame\n"); err != nil {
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

func (o *Opinion) readInfo(words []string) {
	after := func(key string) []string {
		if i := slices.Index(words, key); i >= 0 {
			return words[i+1:]
		}
		return nil
	}
	if line := after("multipv"); len(words) < 2 || words[0] != "info" || words[1] == "string" || len(line) > 0 && line[0] != "1" {
		return
	}
	if score := after("score"); len(score) >= 2 && !slices.Contains(words, "upperbound") {
		o.Mate = 0
		if score[0] == "mate" {
			o.Mate, _ = strconv.Atoi(score[1])
		}
	}
	if variation := after("pv"); len(variation) > 0 {
		// Other keys may follow the moves, and unlike a move no key has a digit in second place.
		end := slices.IndexFunc(variation, func(word string) bool { return len(word) < 2 || word[1]-'0' > 9 })
		o.Variation = variation
		if end >= 0 {
			o.Variation = variation[:end]
		}
	}
}
