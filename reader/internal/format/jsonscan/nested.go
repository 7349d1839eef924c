package jsonscan

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// deepestName is how many keys a dotted name that Flatten gives may have.
const deepestName = 5

// Flatten returns the members, each object among them followed by its own under names with dots. What is whole of a damaged one will do.
func Flatten[M ~member](members []M, scratch *[]byte) []M {
	return appendFlat(nil, members, scratch, deepestName-1)
}

func appendFlat[M ~member](dst, members []M, scratch *[]byte, depth int) []M {
	for _, m := range members {
		dst = append(dst, m)
		if outer := member(m); depth > 0 && outer.JSON && outer.Value[0] == '{' {
			nested, _ := AppendMembers([]M(nil), scratch, outer.Value)
			for i := range nested {
				inner := member(nested[i])
				inner.Name = slices.Concat(outer.Name, []byte{'.'}, inner.Name)
				nested[i] = M(inner)
			}
			dst = appendFlat(dst, nested, scratch, depth-1)
		}
	}
	return dst
}

// Nested finds a name with dots, such as game.fen or evals.0.line, within the objects and arrays among members.
func Nested[M ~member](members []M, scratch *[]byte, name string) (found M, ok bool) {
	for _, m := range members {
		outer := member(m)
		end := len(outer.Name)
		if !outer.JSON || outer.Value[0] != '{' && outer.Value[0] != '[' || end >= len(name) || name[end] != '.' || !bytes.EqualFold(outer.Name, []byte(name[:end])) {
			continue
		}
		nested, _ := AppendMembers(make([]M, 0, 12), scratch, outer.Value)
		for i := 0; i < len(nested) && outer.Value[0] == '['; i++ {
			item := member(nested[i])
			item.Name = strconv.AppendInt(nil, int64(i), 10)
			nested[i] = M(item)
		}
		found, ok = Named(nested, name[end+1:])
		if !ok {
			found, ok = Nested(nested, scratch, name[end+1:])
		}
		if ok {
			break
		}
	}
	return found, ok
}

// Named returns the member of that name, or else the first whose name differs only in case.
func Named[M ~member](members []M, name string) (found M, ok bool) {
	for i := range members {
		own := member(members[i]).Name
		if len(own) != len(name) {
			continue
		}
		if string(own) == name {
			return members[i], true
		}
		if !ok && strings.EqualFold(string(own), name) {
			found, ok = members[i], true
		}
	}
	return found, ok
}
