package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// ErrNoOption is in the error for an engine that lacks one of the Options.
var ErrNoOption = errors.New("no option")

// The options that we set ourselves.
const (
	chess960Option = "UCI_Chess960"
	linesOption    = "MultiPV"
	bookOption     = "OwnBook"
)

// An option is one that the engine has declared.
type option struct{ name, kind, value, least, most string }

// option returns nil if the engine has none of that name.
func (c *Client) option(name string) *option { return c.declared[strings.ToLower(name)] }

func (c *Client) declare(words []string) {
	declaration, ok := strings.CutPrefix(strings.Join(words, " "), "option name ")
	if !ok {
		return
	}
	name, rest, _ := strings.Cut(declaration, " type ")
	after := func(key string) string {
		_, words, _ := strings.Cut(rest, " "+key+" ")
		word, _, _ := strings.Cut(words, " ")
		return word
	}
	kind, _, _ := strings.Cut(rest, " ")
	c.declared[strings.ToLower(name)] = &option{name, kind, after("default"), after("min"), after("max")}
}

// set returns the command for it. An engine says nothing of a value that it does not take, so we do.
func (c *Client) set(o *option, value string) string {
	o.value = value
	if o.kind == "button" {
		return fmt.Sprintf("setoption name %s\n", o.name)
	}
	if wanted := o.wants(); wanted != "" {
		c.Remarks.add(fmt.Sprintf("the engine's option %s takes %s, so it may ignore %q", o.name, wanted, value))
	}
	return fmt.Sprintf("setoption name %s value %s\n", o.name, value)
}

// wants names the values that the option takes, unless its own is one.
func (o *option) wants() string {
	value, err := strconv.ParseFloat(o.value, 64)
	least, noLeast := strconv.ParseFloat(o.least, 64)
	most, noMost := strconv.ParseFloat(o.most, 64)
	hasRange, isOutside := noLeast == nil && noMost == nil, err != nil || value < least || value > most
	switch {
	case o.kind == "check" && o.value != "true" && o.value != "false":
		return "true or false"
	case o.kind == "spin" && hasRange && isOutside:
		return o.least + " to " + o.most
	}
	return ""
}

// settings returns the commands for the Options. An engine that declares none is taken to have any.
func (c *Client) settings() (commands string, err error) {
	if book := c.option(bookOption); book != nil && strings.EqualFold(book.value, "true") { // a move from it is no search, and is drawn by lot
		commands = c.set(book, "false")
	}
	var names []string
	for _, o := range c.declared {
		names = append(names, o.name)
	}
	for _, given := range c.Options {
		name, value, hasValue := strings.Cut(given, "=")
		name = strings.Join(strings.Fields(name), " ")
		if names == nil && hasValue {
			c.declared[strings.ToLower(name)] = &option{name: name}
		} else if names == nil {
			c.declared[strings.ToLower(name)] = &option{name: name, kind: "button"}
		}
		o := c.option(name)
		if o == nil {
			return "", fmt.Errorf("it has %w %q%s", ErrNoOption, name, suggest.Hint(name, slices.Sorted(slices.Values(names))))
		} else if !hasValue && o.kind != "button" {
			return "", fmt.Errorf("it has %w %q that is a button: give that one as NAME=VALUE", ErrNoOption, name)
		}
		commands += c.set(o, strings.TrimSpace(value))
	}
	return commands, nil
}
