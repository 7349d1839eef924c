package engine

import (
	"errors"
	"fmt"
	"maps"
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

// The options that we set ourselves.
const (
	chess960Option = "UCI_Chess960"
	linesOption    = "MultiPV"
	bookOption     = "OwnBook"
)

// An option is one that the engine has declared.
type option struct{ name, kind, value string }

var replyWords = []string{"id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"}

// replyIn returns a line's words from the first that UCI knows, as its specification asks. There are none in mere chatter.
func replyIn(line string) []string {
	words := strings.Fields(line)
	start := slices.IndexFunc(words, func(word string) bool { return slices.Contains(replyWords, word) })
	if start < 0 || start > 0 && words[start] == "bestmove" && len(leadingMoves(words[start+1:])) == 0 {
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
	return c.awaitReady(o.set(fmt.Sprint(position.Chess960)))
}

// option returns nil if the engine has none of that name.
func (c *Client) option(name string) *option { return c.declared[strings.ToLower(name)] }

// set returns the command for it.
func (o *option) set(value string) string {
	o.value = value
	if o.kind == "button" {
		return fmt.Sprintf("setoption name %s\n", o.name)
	}
	return fmt.Sprintf("setoption name %s value %s\n", o.name, value)
}

func (c *Client) declare(words []string) {
	declaration, ok := strings.CutPrefix(strings.Join(words, " "), "option name ")
	if !ok {
		return
	}
	name, rest, _ := strings.Cut(declaration, " type ")
	kind, rest, _ := strings.Cut(rest, " ")
	value, _, _ := strings.Cut(strings.TrimPrefix(rest, "default "), " ")
	c.declared[strings.ToLower(name)] = &option{name, kind, value}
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

// settings returns the commands for the Options. An engine that declares none is taken to have any.
func (c *Client) settings() (commands string, err error) {
	if book := c.option(bookOption); book != nil && strings.EqualFold(book.value, "true") { // a move from it is no search, and is drawn by lot
		commands = book.set("false")
	}
	var names []string
	for o := range maps.Values(c.declared) {
		names = append(names, o.name)
	}
	for _, given := range c.Options {
		name, value, hasValue := strings.Cut(given, "=")
		name = strings.Join(strings.Fields(name), " ")
		if names == nil {
			c.declared[strings.ToLower(name)] = &option{name: name, kind: map[bool]string{false: "button"}[hasValue]}
		}
		o := c.option(name)
		if o == nil {
			return "", fmt.Errorf("it has %w %q%s", ErrNoOption, name, suggest.Hint(name, slices.Sorted(slices.Values(names))))
		} else if !hasValue && o.kind != "button" {
			return "", fmt.Errorf("it has %w %q that is a button: give that one as NAME=VALUE", ErrNoOption, name)
		}
		commands += o.set(strings.TrimSpace(value))
	}
	return commands, nil
}
