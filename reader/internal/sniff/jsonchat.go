package sniff

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// The messages of a chat are parts of one record, whatever they hold.
var (
	speakerKeys = []string{"role", "from", "speaker"}
	textKeys    = []string{"content", "value", "text"}
	askers      = []string{"user", "human"}
	speakers    = append([]string{"assistant", "gpt", "model", "bot", "system", "developer", "tool"}, askers...)
)

func isAmong(word []byte, words []string) bool {
	return slices.ContainsFunc(words, func(known string) bool { return ascii.IsWord(word, known) })
}

// adviseOnChat names the flag for the first question in a record's chat, if it has one.
func adviseOnChat(layout *Layout, record []field.Field) {
	isAsker := func(f field.Field) bool { return isAmong(f.Name, speakerKeys) && isAmong(f.Value, askers) }
	isText := func(f field.Field) bool { return isAmong(f.Name, textKeys) }
	for _, chat := range record {
		for i, message := range membersOf(chat) {
			members := membersOf(message)
			if text := slices.IndexFunc(members, isText); text >= 0 && chat.IsArray() && slices.ContainsFunc(members, isAsker) {
				const advice = "the records are chats; if the question is a position, name it with --fen-column %.40s.%d.%s"
				layout.Warn(advice, chat.Name, i, members[text].Name)
				return
			}
		}
	}
}

// membersOf returns what is whole of a list or an object.
func membersOf(f field.Field) (members []field.Field) {
	if f.IsArray() || f.IsObject() {
		members, _ = jsonscan.AppendMembers(nil, new([]byte), f.Value)
	}
	return members
}
