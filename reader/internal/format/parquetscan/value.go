package parquetscan

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// A speller appends a value that is not null as JSON, and as a string only if that needs no escape. Text has none.
type speller func(dst []byte, v *parquet.Value) []byte

func spellerOf(e *format.SchemaElement) speller {
	switch t := logicalType(e).(type) {
	case *format.DecimalType:
		return func(dst []byte, v *parquet.Value) []byte { return appendDecimal(dst, v, int(t.Scale)) }
	case *format.IntType:
		if !t.IsSigned {
			return appendUnsigned
		}
	case *format.DateType:
		return func(dst []byte, v *parquet.Value) []byte {
			return appendTime(dst, time.Unix(integer(v)*secondsInDay, 0), time.DateOnly)
		}
	case *format.TimeType:
		return clock(t.Unit, timeOfDay)
	case *format.TimestampType:
		if t.IsAdjustedToUTC {
			return clock(t.Unit, dateAndTime+"Z")
		}
		return clock(t.Unit, dateAndTime)
	case *format.UUIDType:
		return func(dst []byte, v *parquet.Value) []byte {
			b := v.ByteArray()
			return fmt.Appendf(dst, `"%x-%x-%x-%x-%x"`, b[:4], b[4:6], b[6:8], b[8:10], b[10:])
		}
	case *format.Float16Type:
		return func(dst []byte, v *parquet.Value) []byte {
			return appendFloat(dst, halfFloat(binary.LittleEndian.Uint16(v.ByteArray())), 32)
		}
	}
	if isConverted(e, deprecated.Interval) {
		return appendInterval
	}
	return physicalSpeller(e.Type.V)
}

func physicalSpeller(t format.Type) speller {
	switch t {
	case format.Boolean:
		return func(dst []byte, v *parquet.Value) []byte { return strconv.AppendBool(dst, v.Boolean()) }
	case format.Int32, format.Int64:
		return appendSigned
	case format.Int96:
		return appendOldTimestamp
	case format.Float:
		return func(dst []byte, v *parquet.Value) []byte { return appendFloat(dst, float64(v.Float()), 32) }
	case format.Double:
		return func(dst []byte, v *parquet.Value) []byte { return appendFloat(dst, v.Double(), 64) }
	}
	return nil
}

// logicalType also knows the converted types, which older writers give instead.
func logicalType(e *format.SchemaElement) format.LogicalTypeValue {
	if e.LogicalType.Value != nil || !e.ConvertedType.Valid {
		return e.LogicalType.Value
	}
	millis, micros := format.TimeUnit{Value: &format.MilliSeconds{}}, format.TimeUnit{Value: &format.MicroSeconds{}}
	switch e.ConvertedType.V {
	case deprecated.Decimal:
		return &format.DecimalType{Scale: e.Scale.V}
	case deprecated.Uint8, deprecated.Uint16, deprecated.Uint32, deprecated.Uint64:
		return &format.IntType{}
	case deprecated.Date:
		return &format.DateType{}
	case deprecated.TimeMillis:
		return &format.TimeType{Unit: millis}
	case deprecated.TimeMicros:
		return &format.TimeType{Unit: micros}
	case deprecated.TimestampMillis:
		return &format.TimestampType{Unit: millis, IsAdjustedToUTC: true}
	case deprecated.TimestampMicros:
		return &format.TimestampType{Unit: micros, IsAdjustedToUTC: true}
	}
	return nil
}

func integer(v *parquet.Value) int64 {
	if v.Kind() == parquet.Int32 {
		return int64(v.Int32())
	}
	return v.Int64()
}

func appendSigned(dst []byte, v *parquet.Value) []byte { return strconv.AppendInt(dst, integer(v), 10) }

func appendUnsigned(dst []byte, v *parquet.Value) []byte {
	if v.Kind() == parquet.Int32 {
		return strconv.AppendUint(dst, uint64(v.Uint32()), 10)
	}
	return strconv.AppendUint(dst, v.Uint64(), 10)
}

// appendDecimal leaves out a fraction of nothing but zeros, in which 1.000 could be taken for a thousand.
func appendDecimal(dst []byte, v *parquet.Value, scale int) []byte {
	const largestScale = 1000
	if scale < 0 || scale > largestScale {
		panic(fmt.Errorf("a decimal has the scale %d", scale))
	}
	var n big.Int
	if v.Kind() == parquet.Int32 || v.Kind() == parquet.Int64 {
		n.SetInt64(integer(v))
	} else if b := v.ByteArray(); n.SetBytes(b).BitLen() == 8*len(b) && len(b) > 0 { // two's complement
		n.Sub(&n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(b))))
	}
	if n.Sign() < 0 {
		dst = append(dst, '-')
	}
	digits := n.Abs(&n).String()
	digits = strings.Repeat("0", max(scale+1-len(digits), 0)) + digits
	dst = append(dst, digits[:len(digits)-scale]...)
	if fraction := digits[len(digits)-scale:]; strings.Trim(fraction, "0") != "" {
		dst = append(append(dst, '.'), fraction...)
	}
	return dst
}

const (
	secondsInDay = 24 * 60 * 60
	timeOfDay    = "15:04:05.999999999"
	dateAndTime  = time.DateOnly + "T" + timeOfDay
)

func appendTime(dst []byte, t time.Time, layout string) []byte {
	return append(t.UTC().AppendFormat(append(dst, '"'), layout), '"')
}

func clock(unit format.TimeUnit, layout string) speller {
	tick := int64(unit.Value.Duration())
	perSecond := int64(time.Second) / tick
	return func(dst []byte, v *parquet.Value) []byte {
		return appendTime(dst, time.Unix(integer(v)/perSecond, integer(v)%perSecond*tick), layout)
	}
}

// appendOldTimestamp reads INT96: the nanoseconds of a day, and its Julian number.
func appendOldTimestamp(dst []byte, v *parquet.Value) []byte {
	const dayOf1970 = 2_440_588
	words := v.Int96()
	return appendTime(dst, time.Unix((int64(int32(words[2]))-dayOf1970)*secondsInDay, int64(words[1])<<32|int64(words[0])), dateAndTime)
}

// appendInterval writes months, days and milliseconds as ISO 8601 does.
func appendInterval(dst []byte, v *parquet.Value) []byte {
	part := func(i int) uint32 { return binary.LittleEndian.Uint32(v.ByteArray()[4*i:]) }
	return fmt.Appendf(dst, `"P%dM%dDT%d.%03dS"`, part(0), part(1), part(2)/1000, part(2)%1000)
}

func halfFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch exponent {
	case 0:
		return sign * math.Ldexp(fraction, -24)
	case 31:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

func appendFloat(dst []byte, f float64, bits int) []byte {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return append(dst, "null"...)
	}
	return strconv.AppendFloat(dst, f, 'f', -1, bits)
}

// appendString appends text as a JSON string.
func appendString(dst, text []byte) []byte {
	for _, c := range text {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(string(appendValid(nil, text))) // a string always can be
			return append(dst, quoted...)
		}
	}
	return append(append(append(dst, '"'), text...), '"')
}

// appendValid appends text, with \xNN for each byte that is no UTF-8.
func appendValid(dst, text []byte) []byte {
	if utf8.Valid(text) {
		return append(dst, text...)
	}
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			dst = hex.AppendEncode(append(dst, `\x`...), text[:1])
		} else {
			dst = append(dst, text[:size]...)
		}
		text = text[size:]
	}
	return dst
}
