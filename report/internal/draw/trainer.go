package draw

import (
	"encoding/json"
	"image"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// A Trainer is a page on which puzzles are solved. They are one array of JSON, which is written as they come.
type Trainer struct {
	Title   string
	Puzzles int
}

// Facts are what a Trainer knows of a puzzle besides its scene.
type Facts struct {
	Key     string   `json:"key"` // under which the pupil's progress is kept
	Caption string   `json:"caption"`
	Rating  string   `json:"rating,omitempty"`
	Remarks []string `json:"remarks,omitempty"` // shown with the answer
}

// The data of the page's script, which knows no rules. Squares go by their names.
type (
	puzzleData struct {
		Facts
		Men    string    `json:"men"` // a letter or a dot for each square, from a1 to h8
		Black  bool      `json:"black,omitempty"`
		Setup  *moveData `json:"setup,omitempty"`
		Turn   *turnData `json:"turn"`
		Answer string    `json:"answer"`
		Sequel string    `json:"sequel,omitempty"`
	}
	turnData struct {
		Legal    string     `json:"legal"`              // a word for each man that can move: its square, and then its targets
		Promotes string     `json:"promotes,omitempty"` // the squares of those that then promote
		Right    []moveData `json:"right"`
	}
	moveData struct {
		Move    string    `json:"move"` // as it is made by hand, such as e7e8Q
		Text    string    `json:"text"`
		Changes string    `json:"changes,omitempty"` // each square with what then stands there, such as e7.e8Q
		Reply   *moveData `json:"reply,omitempty"`
		Next    *turnData `json:"next,omitempty"`
	}
)

// Puzzle returns a scene that has a Turn as a part of a Trainer.
func Puzzle(s *picture.Scene, facts Facts) []byte {
	men := lettersOf(s.Men)
	data := puzzleData{Facts: facts, Men: string(men), Black: s.BlackToMove, Turn: turnOf(s.Turn, men), Answer: s.Answer, Sequel: s.Sequel}
	if s.Setup != nil {
		data.Setup = &moveData{Move: square.Name(s.Setup.From) + square.Name(s.Setup.To), Text: s.Setup.Move}
	}
	text, err := json.Marshal(data) // it escapes <, so no text can end the element
	if err != nil {
		panic(err)
	}
	return text
}

func turnOf(turn *picture.Turn, men []byte) *turnData {
	if turn == nil {
		return nil
	}
	data := new(turnData)
	targets := map[string][]string{}
	for _, gesture := range turn.Legal {
		from := square.Name(gesture.From)
		targets[from] = append(targets[from], square.Name(gesture.To))
		if gesture.Becomes != 0 && !strings.Contains(data.Promotes, from) {
			data.Promotes += from
		}
	}
	var words []string
	for _, from := range slices.Sorted(maps.Keys(targets)) {
		slices.Sort(targets[from])
		words = append(words, from+strings.Join(slices.Compact(targets[from]), ""))
	}
	data.Legal = strings.Join(words, " ")
	for _, choice := range turn.Right {
		right, after := moveOf(choice.Gesture, choice.Step, men)
		if reply := choice.Reply; reply != nil {
			right.Reply = new(moveData)
			*right.Reply, after = moveOf(picture.Gesture{From: reply.From, To: reply.To}, *reply, after)
		}
		right.Next = turnOf(choice.Next, after)
		data.Right = append(data.Right, right)
	}
	return data
}

func moveOf(gesture picture.Gesture, step picture.Step, before []byte) (data moveData, after []byte) {
	data = moveData{Move: square.Name(gesture.From) + square.Name(gesture.To), Text: step.Move}
	if gesture.Becomes != 0 {
		data.Move += string(rune(gesture.Becomes))
	}
	after = lettersOf(step.Men)
	for i, letter := range after {
		if letter != before[i] {
			data.Changes += square.Name(image.Pt(i%8, i/8)) + string(rune(letter))
		}
	}
	return data, after
}

// Begin writes what comes before the puzzles.
func (t *Trainer) Begin(out io.Writer) error {
	if err := templates().ExecuteTemplate(out, "trainer", t); err != nil {
		return err
	}
	_, err := io.WriteString(out, `<script type="application/json" id="puzzles">[`)
	return err
}

// Add writes what Puzzle has returned.
func (t *Trainer) Add(out io.Writer, puzzle []byte) error {
	separator := ",\n"
	if t.Puzzles == 0 {
		separator = "\n"
	}
	t.Puzzles++
	_, err := out.Write(append([]byte(separator), puzzle...))
	return err
}

// End writes the page's script.
func (t *Trainer) End(out io.Writer) error {
	if _, err := io.WriteString(out, "\n]</script>\n"); err != nil {
		return err
	}
	return templates().ExecuteTemplate(out, "trainer end", t)
}
