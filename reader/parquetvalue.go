package reader

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
)

// A value of Parquet as JSON, which is how a Field holds all that is no string.

func appendParquetCell(dst []byte, column parquet.LeafColumn, values []parquet.Value) []byte {
	if column.MaxRepetitionLevel == 0 || values[0].DefinitionLevel() == 0 {
		return appendParquetValue(dst, values[0])
	}
	dst = append(dst, '[')
	for _, value := range values {
		if !value.IsNull() {
			dst = append(appendParquetValue(dst, value), ',')
		}
	}
	return append(bytes.TrimSuffix(dst, []byte{','}), ']')
}

func appendParquetValue(dst []byte, value parquet.Value) []byte {
	switch kind := value.Kind(); {
	case value.IsNull():
		return append(dst, jsonscan.Null...)
	case kind == parquet.Boolean:
		return strconv.AppendBool(dst, value.Boolean())
	case kind == parquet.Int32:
		return strconv.AppendInt(dst, int64(value.Int32()), 10)
	case kind == parquet.Int64:
		return strconv.AppendInt(dst, value.Int64(), 10)
	case kind == parquet.Float:
		return appendJSONFloat(dst, float64(value.Float()), 32)
	case kind == parquet.Double:
		return appendJSONFloat(dst, value.Double(), 64)
	}
	return appendJSONString(dst, value.Bytes())
}

func appendJSONFloat(dst []byte, f float64, bits int) []byte {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return append(dst, jsonscan.Null...)
	}
	return strconv.AppendFloat(dst, f, 'f', -1, bits)
}

func appendJSONString(dst, text []byte) []byte {
	for _, c := range text {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(string(text)) // a string always can be
			return append(dst, quoted...)
		}
	}
	return append(append(append(dst, '"'), text...), '"')
}
