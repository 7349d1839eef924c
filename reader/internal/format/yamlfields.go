package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

const (
	largestDocument = 1 << 20 // as its tree takes a hundred times its bytes
	mostGrowth      = 16      // of a document, when its aliases, and the keys above each value, are spelled out
)

var (
	errLargeDocument = code.TooLarge.Errorf("the document is over the limit of %d MiB", largestDocument>>20)
	errMuchGrowth    = code.TooLarge.Errorf("with its aliases spelled out, the document is over the limit of %d times its size", mostGrowth)
)

// CutDocument makes a field of each key of a record of YAML. A list or a mapping becomes JSON, and all else stays text as it is written.
func (raw *Raw) CutDocument() error {
	if len(raw.Text) > largestDocument {
		return errLargeDocument
	}
	var document, leftOver yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(raw.Text))
	if err := decoder.Decode(&document); err != nil {
		return raw.badYAML(err)
	}
	if err := decoder.Decode(&leftOver); !errors.Is(err, io.EOF) { // such as a key that is indented less than the first
		return raw.badYAML(cmp.Or(err, errors.New("a second document starts within a line")))
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return code.BadRecord.Errorf("%s is no YAML document with keys", code.Quote(ascii.Trim(raw.Text)))
	}
	pairs, w := document.Content[0].Content, nodeWriter{room: mostGrowth * len(raw.Text)}
	if len(pairs) > 2*limit.Columns {
		return limit.ErrTooWide
	}
	for i := 0; i < len(pairs); i += 2 {
		f, err := w.fieldOf(pairs[i], pairs[i+1])
		if err != nil {
			return err
		}
		raw.Fields = append(raw.Fields, f)
	}
	return nil
}

// badYAML counts the library's line from the start of the file.
func (raw *Raw) badYAML(err error) error {
	var line int64
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err != nil {
		return code.BadRecord.Errorf("the YAML is broken: %.100s", cause)
	}
	_, cause, _ = strings.Cut(cause, ": ")
	return code.BadRecord.Errorf("the YAML is broken near line %d: %.100s", raw.Line+line-1, cause)
}

// A nodeWriter spells the values of one document.
type nodeWriter struct {
	bytes.Buffer
	room int // of which each node takes one byte, its text and the keys above it
}

func (w *nodeWriter) fieldOf(key, value *yaml.Node) (f field.Field, err error) {
	target := targetOf(value)
	w.Reset()
	err = w.writeJSON(value, 1, len(key.Value))
	f.Name, f.JSON = []byte(key.Value), target.Kind != yaml.ScalarNode
	switch comment := key.LineComment; {
	case f.JSON:
		f.Value = bytes.Clone(w.Bytes())
	case target.Value == "" && len(comment) > 1 && ascii.IsDigit(comment[1]): // such as #2, which lacks its quotes
		f.Value = []byte(comment)
	default:
		f.Value = []byte(textOf(target))
	}
	return f, err
}

func targetOf(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func textOf(n *yaml.Node) string {
	var decoded string
	switch tag := n.ShortTag(); {
	case tag == "!!null":
		return ""
	case tag == "!!binary" && n.Decode(&decoded) == nil:
		return strings.ToValidUTF8(decoded, "\uFFFD")
	}
	return n.Value
}

func (w *nodeWriter) writeJSON(n *yaml.Node, depth, keyBytes int) error {
	n = targetOf(n)
	w.room -= 1 + len(n.Value) + keyBytes
	switch {
	case depth > limit.Nesting:
		return limit.ErrTooDeep
	case w.room < 0:
		return errMuchGrowth
	case n.Kind == yaml.ScalarNode && n.ShortTag() == "!!int" && json.Valid([]byte(n.Value)):
		w.WriteString(n.Value)
	case n.Kind == yaml.ScalarNode:
		w.writeString(textOf(n))
	case n.Kind == yaml.SequenceNode:
		return w.writeItems(n, "[]", depth, keyBytes)
	default:
		return w.writeItems(n, "{}", depth, keyBytes)
	}
	return nil
}

func (w *nodeWriter) writeItems(n *yaml.Node, brackets string, depth, keyBytes int) (err error) {
	w.WriteByte(brackets[0])
	for items := n.Content; len(items) > 0 && err == nil; items = items[1:] {
		if len(items) < len(n.Content) {
			w.WriteByte(',')
		}
		key := ""
		if n.Kind == yaml.MappingNode {
			key, items = items[0].Value, items[1:]
			w.writeString(key)
			w.WriteByte(':')
		}
		err = w.writeJSON(items[0], depth+1, keyBytes+len(key))
	}
	w.WriteByte(brackets[1])
	return err
}

func (w *nodeWriter) writeString(text string) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string has a spelling, and a buffer takes it
	w.Truncate(w.Len() - len("\n"))
}
