package jsonscan

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
)

// deepestName is how many keys a dotted name that Flatten gives may have.
const deepestName = 5

// Flatten returns the members, each object among them followed by its own under names with dots. What is whole of a damaged one will do.
func Flatten(members []field.Field, scratch *[]byte) []field.Field {
	return appendFlat(nil, members, scratch, deepestName-1)
}

func appendFlat(dst, members []field.Field, scratch *[]byte, depth int) []field.Field {
	for _, outer := range members {
		dst = append(dst, outer)
		if depth > 0 && outer.IsObject() {
			nested, _ := AppendMembers(nil, scratch, outer.Value)
			for i := range nested {
				nested[i].Name = slices.Concat(outer.Name, []byte{'.'}, nested[i].Name)
			}
			dst = appendFlat(dst, nested, scratch, depth-1)
		}
	}
	return dst
}

// Nested finds a name with dots, such as game.fen or evals.0.line, within the objects and arrays among members.
func Nested(members []field.Field, scratch *[]byte, name string) (found field.Field, ok bool) {
	for _, outer := range members {
		if !outer.IsObject() && !outer.IsArray() || !IsFirstKey(outer.Name, name) {
			continue
		}
		nested, _ := AppendMembers(make([]field.Field, 0, 12), scratch, outer.Value)
		for i := 0; i < len(nested) && outer.IsArray(); i++ {
			nested[i].Name = strconv.AppendInt(nil, int64(i), 10)
		}
		within := name[len(outer.Name)+1:]
		found, ok = field.Named(nested, within)
		if !ok {
			found, ok = Nested(nested, scratch, within)
		}
		if ok {
			break
		}
	}
	return found, ok
}

// IsFirstKey reports whether a name with dots starts with key.
func IsFirstKey(key []byte, dotted string) bool {
	return len(key) < len(dotted) && dotted[len(key)] == '.' && bytes.EqualFold(key, []byte(dotted[:len(key)]))
}
