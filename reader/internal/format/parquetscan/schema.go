// Package parquetscan reads chosen fields of a Parquet file, and spells each value by its logical type.
//
// One goroutine copies runs of rows from the pages into Blocks, a column at a time, and finds any damage.
// A value is put together and spelled only when it is asked for, on any goroutine.
package parquetscan

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A File is an open Parquet file.
type File struct {
	Fields []Field
	footer *footer
	src    io.ReaderAt
	size   int64
	leaves []*node
}

// A Field is a column, or a list or map with all that it holds. The members of a struct are fields of their own, with dots in their names.
type Field struct {
	Name        string
	BytesPerRow int64 // on average, unpacked
	node        *node
}

// A node is one element of the schema.
type node struct {
	*format.SchemaElement
	children    []*node
	first, end  int    // its leaves
	defined     byte   // the definition level at which it is there
	repetitions byte   // the repetition level of its later items
	itemLevels  []byte // for each repetition level up to that, the definition level of an item
	repeated    bool
	shape       shape
	key         []byte // its name as JSON, with the colon
	spell       speller
}

// A shape says how a node is spelled.
type shape uint8

const (
	object  shape = iota
	leaf          // by spell
	wrapper       // as its only child
	mapping       // as an object, of its child's keys and values
)

// guard turns a panic into an error, as neither the library nor this package checks each bound in a damaged file.
func guard(err *error) {
	switch cause := recover().(type) {
	case nil:
	case error:
		*err = cause
	default:
		*err = fmt.Errorf("%v", cause)
	}
}

var errSchema = errors.New("its schema is no tree")

// Open reads the schema.
func Open(src io.ReaderAt, size int64) (f *File, err error) {
	defer guard(&err)
	footer, err := readFooter(src, size)
	if err != nil {
		return nil, err
	}
	if len(footer.Schema) == 0 {
		return nil, errSchema
	}
	b := builder{elements: footer.Schema[1:]}
	root := &node{SchemaElement: &footer.Schema[0], itemLevels: []byte{0}}
	if err := b.addChildren(root, 0); err != nil {
		return nil, err
	}
	if len(b.elements) > 0 {
		return nil, errSchema
	}
	for _, group := range footer.RowGroups {
		if len(group.Columns) != len(b.leaves) || group.NumRows < 0 {
			return nil, errors.New("a row group lacks some of its columns or rows")
		}
	}
	f = &File{footer: footer, src: src, size: size, leaves: b.leaves}
	f.addFields(root, "")
	if len(f.Fields) > limit.Columns {
		return nil, limit.ErrTooWide
	}
	return f, nil
}

func (f *File) addFields(parent *node, prefix string) {
	for _, n := range parent.children {
		if n.shape == object && !n.repeated {
			f.addFields(n, prefix+n.Name+".")
			continue
		}
		var size int64
		for _, group := range f.footer.RowGroups {
			for i := n.first; i < n.end; i++ {
				size += group.Columns[i].MetaData.TotalUncompressedSize
			}
		}
		f.Fields = append(f.Fields, Field{prefix + n.Name, size / max(f.footer.NumRows, 1), n})
	}
}

type builder struct {
	elements []format.SchemaElement // those that are left, parents before their children
	leaves   []*node
}

func (b *builder) addChildren(parent *node, depth int) error {
	if depth > limit.Nesting || parent.defined == math.MaxUint8 {
		return limit.ErrTooDeep
	}
	for range parent.NumChildren.V {
		if len(b.elements) == 0 {
			return errSchema
		}
		n := &node{SchemaElement: &b.elements[0], first: len(b.leaves), defined: parent.defined, repetitions: parent.repetitions}
		n.itemLevels, b.elements = parent.itemLevels, b.elements[1:]
		n.repeated, n.key = n.RepetitionType.V == format.Repeated, keyOf([]byte(n.Name))
		if n.RepetitionType.V != format.Required {
			n.defined++
		}
		if n.repeated {
			n.repetitions, n.itemLevels = n.repetitions+1, append(slices.Clip(n.itemLevels), n.defined)
		}
		if n.NumChildren.V == 0 && n.Type.Valid {
			n.shape, n.spell = leaf, spellerOf(n.SchemaElement)
			b.leaves = append(b.leaves, n)
		} else if err := b.addChildren(n, depth+1); err != nil {
			return err
		}
		n.end = len(b.leaves)
		if n.end > n.first {
			n.findShape()
			parent.children = append(parent.children, n)
		}
	}
	return nil
}

// findShape knows lists and maps, also in the older layouts that Parquet's specification allows.
func (n *node) findShape() {
	if len(n.children) != 1 || !n.children[0].repeated {
		return
	}
	items := n.children[0]
	_, isList := n.LogicalType.Value.(*format.ListType)
	_, isMap := n.LogicalType.Value.(*format.MapType)
	wasMap := isConverted(n.SchemaElement, deprecated.Map) || isConverted(n.SchemaElement, deprecated.MapKeyValue)
	switch {
	case isList || isConverted(n.SchemaElement, deprecated.List):
		n.shape = wrapper
		wrapsOne := items.shape == object && len(items.children) == 1 && !items.children[0].repeated
		isNamedAsItem := items.Name == "array" || items.Name == n.Name+"_tuple"
		if wrapsOne && !isNamedAsItem {
			items.shape = wrapper
		}
	case (isMap || wasMap) && len(items.children) == 2:
		n.shape = mapping
	}
}

// isList reports whether the node is one list of the values of one leaf.
func (n *node) isList() bool {
	for n.shape == wrapper {
		n = n.children[0]
	}
	return n.shape == leaf && n.repetitions == 1
}

func keyOf(name []byte) []byte { return append(appendString(nil, name), ':') }

func isConverted(e *format.SchemaElement, to deprecated.ConvertedType) bool {
	return e.ConvertedType.Valid && e.ConvertedType.V == to
}
