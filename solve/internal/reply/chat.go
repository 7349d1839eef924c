package reply

import (
	"bytes"
	"encoding/json"
	"slices"
)

// A message is one of a chat, as models' interfaces give it.
type message struct {
	Role    string          `json:"role"`
	Content json.RawMessage `json:"content"` // a string, or a list of parts
}

// OutOfChat returns what the model says last, if text is a chat's message in JSON, or a list of them. It returns any other text as it is.
func OutOfChat(text []byte) []byte {
	if !bytes.Contains(text, []byte(`"role"`)) {
		return text
	}
	list := text
	if text[0] == '{' {
		list = slices.Concat([]byte("["), text, []byte("]"))
	}
	var chat []message
	if json.Unmarshal(list, &chat) != nil || len(chat) == 0 || chat[0].Role == "" {
		return text
	}
	for _, m := range slices.Backward(chat) {
		if m.Role == "assistant" || m.Role == "model" {
			return m.text()
		}
	}
	return nil
}

// text is empty if the content has none, as when a tool is called.
func (m message) text() (said []byte) {
	var whole string
	if json.Unmarshal(m.Content, &whole) == nil {
		return []byte(whole)
	}
	var parts []struct {
		Text string `json:"text"`
	}
	if json.Unmarshal(m.Content, &parts) != nil {
		return nil
	}
	for _, part := range parts {
		said = append(said, part.Text...)
	}
	return said
}
