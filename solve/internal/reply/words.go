package reply

import (
	"strings"
	"sync"
)

// A role is a part that a word may play as a reply points to its answer, offers another, or takes one back.
type role uint32

const (
	answerKey role = 1 << iota // names the answer in JSON or in a tag
	leadNoun                   // points to it after a leadAdjective, as in "the best move is"
	leadAdjective
	beforePlay
	conclusion
	orWord
	filler
	negation
	rejection
	auxiliary
	denial // after an auxiliary
	retraction
	nothing
	doubt    // what follows in its clause is only supposed, asked or denied
	turn     // starts a new clause
	place    // a faint value after it is where something stands
	counter  // a value after it only numbers it, as in "step 4"
	listWord // may stand between a list's items
	remark   // names a tag or a label that holds no answer
	emphasisTag
	blockTag
	asked // no word has it by itself, but each in a question
)

// namesOther are the roles by which a tag or a label is known to hold no answer.
const namesOther = remark | orWord | doubt | negation | denial

// roles has those of each word in lower case. It is built at first use, so that a run without replies pays nothing for it.
var roles = sync.OnceValue(func() map[string]role {
	all := map[string]role{}
	for r, words := range map[role]string{
		answerKey: "answer final_answer finalanswer move moves best_move bestmove san uci move_san move_uci solution result",
		leadNoun: "move key solution result line continuation distance status total count number " +
			"conclusion verdict pick choice decision prediction",
		leadAdjective: "the my best winning mating key first correct right final shortest minimum chosen selected revised corrected",
		beforePlay:    "should must i would will to i'd i'll",
		conclusion:    "so therefore thus hence",
		orWord:        "or either alternatively alternative alternatives maybe perhaps possibly also otherwise vs versus &",
		filler: "the a an in it it's this that is be could might would will even else and with " +
			"final answer move moves simply just clearly exactly -",
		negation:   "not no never neither nor avoid than without isn't cannot can't",
		rejection:  "fails loses blunders hangs refuted doesn't isn't wouldn't",
		auxiliary:  "is does would looks seems",
		denial:     "not illegal wrong impossible incorrect fail lose bad tempting",
		retraction: "wait actually really correction sorry oops mistake reconsider",
		nothing:    "none nothing null",
		doubt: "not never neither cannot can't don't doesn't isn't won't couldn't unable if whether let " +
			"about almost least say looks consider considered threat threatens threatening avoids",
		turn:     "but so therefore thus hence because since",
		place:    "on at from of",
		counter:  "step depth perft ply error",
		listWord: "and then finally followed by as well",
		remark: "analysis explanation reason rationale thought thoughts note notes comment threat reply defence defense " +
			"continuation summary plan candidate candidates option example rejected " +
			"confidence certainty probability score eval evaluation rating depth time square squares",
		emphasisTag: "b strong code i em u",
		blockTag:    "p br li ul ol td tr div",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] |= r
		}
	}
	return all
})

func (t *token) is(r role) bool { return t.roles&r != 0 }
