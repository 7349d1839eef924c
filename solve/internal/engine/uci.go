package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// ErrNoChess960 is returned for a position of Chess960 that the engine does not play.
var ErrNoChess960 = errors.New("the engine has no option UCI_Chess960")

// leastStartTime lets an engine load its data however short the timeout of an answer is.
const leastStartTime = 5 * time.Second

var replyWords = []string{"id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"}

// replyIn returns a line's words from the first that UCI knows, as its specification asks. There are none in mere chatter.
func replyIn(line string) []string {
	words := strings.Fields(line)
	start := slices.IndexFunc(words, func(word string) bool { return slices.Contains(replyWords, word) })
	onlyMentionsBest := start > 0 && words[start] == "bestmove" && len(leadingMoves(words[start+1:])) == 0
	if start < 0 || onlyMentionsBest {
		return nil
	}
	return words[start:]
}

// exchange sends text and hands each reply to visit, up to the one that starts with last.
func (c *Client) exchange(text, last string, limit time.Duration, visit func(words []string)) ([]string, error) {
	p := c.process
	p.ask(text, limit)
	for {
		line, err := p.next()
		switch words := replyIn(line); {
		case err != nil || len(words) > 0 && words[0] == last:
			return words, c.settle(err)
		case len(words) > 0:
			visit(words)
		case last == "bestmove":
			p.ignore(line)
		}
	}
}

func (c *Client) awaitReady(text string) error {
	_, err := c.exchange(text+"isready", "readyok", max(c.Timeout, leastStartTime), func([]string) {})
	return err
}

// prepare makes sure of a running engine that is set for the position's rules.
func (c *Client) prepare(position Position) error {
	if c.process == nil {
		if err := c.startEngine(); err != nil {
			return err
		}
	}
	o := c.option(chess960Option)
	switch {
	case o == nil && position.Chess960:
		return ErrNoChess960
	case o == nil || position.Chess960 == strings.EqualFold(o.value, "true"):
		return nil
	}
	return c.awaitReady(c.set(o, fmt.Sprint(position.Chess960)))
}

func (c *Client) startEngine() error {
	isFirst := !c.hasWorked
	if err := c.startProcess(c.Words); err != nil {
		return err
	}
	c.declared = map[string]*option{}
	_, err := c.exchange("uci", "uciok", max(c.Timeout, leastStartTime), c.declare)
	if err == nil {
		settings, refusal := c.settings()
		if refusal != nil {
			return fmt.Errorf("%s %w: %w", Quote(c.Words...), ErrNeverStarts, refusal)
		}
		err = c.awaitReady(settings)
	}
	if err != nil && isFirst {
		return neverStarts(c.Words, fmt.Errorf("asked for UCI, %w", err))
	}
	return err
}
