package engine

import (
	"fmt"
	"strconv"
)

// Search starts a new game, so that no answer depends on the records before it, and sends "go" with limits.
// It asks for so many of the best lines, or with 0 leaves that to the options.
func (c *Client) Search(position Position, limits Limits, lines int) (Opinion, error) {
	return c.search(position, limits, lines, "ucinewgame\n")
}

// SearchOn is Search within the game of the last one. The engine keeps its tables, as clearing them costs as much as a brief search.
// So the answer depends on the searches since that game began.
func (c *Client) SearchOn(position Position, limits Limits, lines int) (Opinion, error) {
	return c.search(position, limits, lines, "")
}

func (c *Client) search(position Position, limits Limits, lines int, preamble string) (opinion Opinion, err error) {
	if err := c.prepare(position); err != nil {
		return opinion, err
	}
	var setting string
	switch o := c.option(linesOption); {
	case o == nil && lines > 1:
		return opinion, fmt.Errorf("%s has no option MultiPV, which it takes to tell the best move from the second", Quote(c.Words...))
	case o != nil && lines > 0 && o.value != strconv.Itoa(lines):
		setting = c.set(o, strconv.Itoa(lines))
	}
	if err := c.awaitReady(setting + preamble); err != nil {
		return opinion, err
	}
	p, stopped := c.process, false
	words, err := c.exchange(fmt.Sprintf("position fen %s\ngo %s", position, limits), "bestmove", c.Timeout, func(words []string) {
		opinion.readInfo(words)
		if !stopped && limits.isFarPast(opinion.nodes) {
			stopped = true
			p.send("stop")
			c.Remarks.add("the engine does not keep to a limit of nodes and is told to stop, so its answers may not repeat; try --engine-depth")
		}
	})
	switch {
	case err != nil:
		return opinion, err
	case len(words) < 2:
		return opinion, c.settle(p.fail(BadReply, "its bestmove names no move"))
	}
	opinion.Best = words[1]
	c.noteHaste(limits, &opinion)
	return opinion, nil
}

// noteHaste finds out an engine that takes a limit of nodes for no time at all. Any engine may answer at once where it has one move.
func (c *Client) noteHaste(limits Limits, o *Opinion) {
	const enough = 3
	switch {
	case limits != Limits{Nodes: limits.Nodes} || o.nodes == 0 || o.Main().Score.IsMate:
	case o.depth > 1 || o.nodes > limits.Nodes/100:
		c.unsearched = -1
	case c.unsearched >= 0:
		c.unsearched++
	}
	if c.unsearched == enough {
		c.Remarks.add("the engine answers at depth 1, and seems not to know a limit of nodes; try --engine-depth or --engine-time")
	}
}
