package reply

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// codes are the answers here: a word such as k7. One that starts with f is faint.
func codes(many bool) Shape {
	return Shape{Many: many, Arrow: " ", Key: "code", Lacking: "code", Value: func(word string) (string, Likeness) {
		switch {
		case len(word) != 2 || word[1] < '1' || word[1] > '8':
			return "", Unlike
		case word[0] == 'f':
			return word, Faint
		}
		return word, Clear
	}}
}

func TestTheAnswerIsFoundWhereItIsPut(t *testing.T) {
	for text, want := range map[string]string{
		"k1":                                 "k1",
		`I tried k2. $\boxed{\text{k1}}$`:    "k1",
		"k2? No. <answer>\nk1\n</answer> k3": "k1",
		"<think>Answer: k2</think>k1":        "k1",
		"```json\n{\"why\": \"k2 is bad\", \"code\": \"k1\"}\n```": "k1",
		"After k2 and k3 it is **k1** that works.":                 "k1",
		"**Final answer**: k1\nIt beats k2.":                       "k1",
		"Answer: k2\nWait, that is wrong.\nAnswer: k1":             "k1",
		"Not k2, but k1.":                         "k1",
		"The answer is f1.":                       "f1",
		"There is no such code.":                  Nothing,
		"Final answer: k1 or k2":                  "k1|k2",
		`\boxed{k1} or \boxed{k2}`:                "k1|k2",
		"Answer: k1/k2":                           "k1|k2",
		"I looked at f1 for long.":                "",
		"<think>It must be k1, and":               "",
		"I like k1. Final answer: I cannot tell.": "",
	} {
		if got := strings.Join(Find(text, codes(false)).Answers, "|"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWhatIsSaidOfAValueCounts(t *testing.T) {
	for want, texts := range map[string][]string{
		"k1": {
			"Answer: k2. Wait, actually it is k1.", "If k2 were open I would take it, but the answer is k1.", "k2 looks tempting. I will play k1.",
			"<|begin_of_box|>k1<|end_of_box|>", "[THINK]Answer: k2[/THINK]k1", `{"answer": "k1", "move": "k2"}`,
			"The answer is k1 (and then k2 follows).",
		},
		"k1|k2": {
			"The answer is k1, although k2 might also work.", "Answer: k1 vs k2",
			"The answer is k1. But k2 is equally good.", "Answer: k1, or otherwise k2",
		},
		"": {"I do not think that the answer is k1.", "I wonder whether k1 works.", "The answer is not k1.", "k1 is wrong."},
	} {
		for _, text := range texts {
			if got := strings.Join(Find(text, codes(false)).Answers, "|"); got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}

// spelt joins the answers by a bar, or by a tilde if they are only mentioned.
func spelt(found Found) string {
	return strings.Join(found.Answers, map[bool]string{false: "|", true: "~"}[found.IsLoose])
}

func TestEachRuleOfPointingAndDoubting(t *testing.T) {
	for _, c := range []struct{ rule, text, want string }{
		{"a label reaches over a line break", "Answer:\nk1 wins.\nI saw **k2** too.", "k1"},
		{"a heading is a label", "I saw k2 first.\nAnswer\nk1 wins.", "k1"},
		{"the opponent's answer is none of ours", "I like **k1** here. The only answer is k2 then.", "k1"},
		{"a conclusion counts in the last sentence", "I like **k2** here. So we get k1 then.", "k1"},
		{"and in no earlier one", "So we get k2 first. I like **k1** here.", "k1"},
		{"a total points to its value", "We see k2 and get a total of k1 here.", "k1"},
		{"an aside holds no other answer", "I like k1 a lot (the foe has k2 then).", "k1"},
		{"an aside may offer one", "Answer: k1 (or k2)", "k1|k2"},
		{"a retraction outweighs a rank", "Answer: k2. Oops, I meant k1 there.", "k1"},
		{"a step's number is no answer", "I stop at step k2 here.", ""},
		{"a negation reaches over one word", "We avoid playing k1 here.", ""},
		{"and not over two", "We avoid all trouble k1 says.", "k1"},
		{"a move that fails is none", "Here k2 fails, and k1 works.", "k1"},
		{"what is only mentioned is loose", "I saw k1 here. I saw k2 there.", "k1~k2"},
		{"what is pointed to is not", "The best move is k1 here. The best move is k2 there.", "k1|k2"},
		{"in points to a faint value", "It ends in f3 at last.", "f3"},
		{"a move's mark ends no sentence", "If k2! and k3 were open.", ""},
		{"nor does its number", "Answer: 101. k1 wins over all.\nI saw **k2** too.", "k1"},
		{"a longer number does", "Answer: 1001. k1 wins over all.\nI saw **k2** too.", "k2"},
		{"a range offers both ends", "Answer: k1 to k2", "k1|k2"},
		{"a sum gives way to its result", "Answer: k2 + k3 = k1", "k1"},
		{"words after a value may point to it", "I saw **k2** first, and yet k1 is the best move.", "k1"},
		{"HTML gives emphasis", "I saw k2 and then <b>k1</b> here.", "k1"},
		{"no immediate one is not none", "There is no immediate code.", ""},
		{"a none with a but is withdrawn", "There is no code, but it is close.", ""},
	} {
		if got := spelt(Find(c.text, codes(false))); got != c.want {
			t.Errorf("%s: %q gives %q, want %q", c.rule, c.text, got, c.want)
		}
	}
}

func TestWhatFollowsFromAnAnswerIsNoOther(t *testing.T) {
	shape := codes(false)
	shape.Follows = func(answer, later string) bool { return answer == "k1" && later == "k2" }
	for text, want := range map[string]string{"k1 k2": "k1", "k1 k3": "k1|k3", "k1 or k2": "k1|k2", "k1\nFinal answer: k2": "k2"} {
		if got := spelt(Find(text, shape)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSixteenAlternativesAreKept(t *testing.T) {
	text := "Answer: k1"
	for letter := 'A'; letter <= 'Z'; letter++ {
		text += " or " + string(letter) + "1"
	}
	if got := Find(text, codes(false)).Answers; len(got) != 16 {
		t.Errorf("got %q", got)
	}
}

func TestAListIsOneAnswer(t *testing.T) {
	for _, text := range []string{
		"k1 k2 k3", "Answer: k1, k2 and k3.", "They are:\n* k1\n* k2\n* k3\n", `{"answer": ["k1", "k2", "k3"]}`, "k1 -> k2 → k3",
	} {
		if got := strings.Join(Find(text, codes(true)).Answers, "|"); got != "k1 k2 k3" {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAColonJoinsOnlyPairs(t *testing.T) {
	for pairs, want := range map[bool]string{true: "k1 k2", false: "k1"} {
		shape := codes(true)
		shape.Pairs = pairs
		if got := spelt(Find("Answer: k1: k2", shape)); got != want {
			t.Errorf("with Pairs %v: got %q, want %q", pairs, got, want)
		}
	}
}

var scraps = strings.Split(`k1~k2~f3~ ~ ~ ~`+"\n~`"+`~**~(~)~{~}~\boxed{~<answer>~</answer>~`+
	`<~<x>~</x>~[x]~[/x]~?~\~"~:~,~.~1.~/~or~not~no~code~is~the~best~move~Answer~final~so~é`, "~")

func noise(random *rand.Rand, length int) string {
	var text strings.Builder
	for range length {
		text.WriteString(scraps[random.IntN(len(scraps))])
	}
	return text.String()
}

func TestThinkingNeverChangesTheAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 20_000 {
		shape, said := codes(i%2 == 0), noise(random, random.IntN(12))
		want := strings.Join(Find(said, shape).Answers, "|")
		if got := strings.Join(Find("<think>"+noise(random, 20)+"</think>"+said, shape).Answers, "|"); got != want {
			t.Fatalf("%q: got %q, want %q", said, got, want)
		}
	}
}

func TestEachWordIsLookedAtOnlyAFewTimes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 2000 {
		shape, looks := codes(i%2 == 0), 0
		value := shape.Value
		shape.Value = func(word string) (string, Likeness) { looks++; return value(word) }
		text := strings.Repeat(noise(random, 1+random.IntN(6))+" ", 300)
		Find(text, shape)
		if looks > 4*len(text) {
			t.Fatalf("%d looks at %.40q", looks, text)
		}
	}
}

func FuzzAnswersAreWordsOfTheText(f *testing.F) {
	for _, seed := range []string{"[A b]k1[/A b]", "<x>k1. k2</x>?", "Pick: k1 (k2)\n", "<answer>k1 then k2", `\boxed{k1/f3}`} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, many bool) {
		exact, _ := Read(text, codes(many))
		for _, answer := range append(Find(text, codes(many)).Answers, exact.Answers...) {
			for item := range strings.FieldsSeq(answer) {
				if item != Nothing && !strings.Contains(text, item[len(item)-1:]) {
					t.Errorf("%q gives %q", text, answer)
				}
			}
		}
	})
}
