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

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// A speller appends a value that is not null as JSON, and as a string only if that needs no escape. Text has none.
// It gets the bytes of the PLAIN encoding, and one byte for a boolean.
type speller func(dst, v []byte) []byte

func spellerOf(e *format.SchemaElement) speller {
	switch t := logicalType(e).(type) {
	case *format.DecimalType:
		if e.Type.V == format.Int32 || e.Type.V == format.Int64 {
			return func(dst, v []byte) []byte { return appendDecimal(dst, big.NewInt(integer(v)), int(t.Scale)) }
		}
		return func(dst, v []byte) []byte { return appendDecimal(dst, twosComplement(v), int(t.Scale)) }
	case *format.IntType:
		if !t.IsSigned {
			return appendUnsigned
		}
	case *format.DateType:
		return func(dst, v []byte) []byte {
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
		return func(dst, v []byte) []byte {
			return fmt.Appendf(dst, `"%x-%x-%x-%x-%x"`, v[:4], v[4:6], v[6:8], v[8:10], v[10:])
		}
	case *format.Float16Type:
		return func(dst, v []byte) []byte {
			return appendFloat(dst, halfFloat(binary.LittleEndian.Uint16(v)), 32)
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
		return func(dst, v []byte) []byte { return strconv.AppendBool(dst, v[0] != 0) }
	case format.Int32, format.Int64:
		return appendSigned
	case format.Int96:
		return appendOldTimestamp
	case format.Float:
		return func(dst, v []byte) []byte {
			return appendFloat(dst, float64(math.Float32frombits(uint32(integer(v)))), 32)
		}
	case format.Double:
		return func(dst, v []byte) []byte { return appendFloat(dst, math.Float64frombits(uint64(integer(v))), 64) }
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

func integer(v []byte) int64 {
	if len(v) == 4 {
		return int64(int32(binary.LittleEndian.Uint32(v)))
	}
	return int64(binary.LittleEndian.Uint64(v))
}

func appendSigned(dst, v []byte) []byte { return strconv.AppendInt(dst, integer(v), 10) }

func appendUnsigned(dst, v []byte) []byte {
	if len(v) == 4 {
		return strconv.AppendUint(dst, uint64(uint32(integer(v))), 10)
	}
	return strconv.AppendUint(dst, uint64(integer(v)), 10)
}

func twosComplement(bigEndian []byte) *big.Int {
	n := new(big.Int).SetBytes(bigEndian)
	if len(bigEndian) > 0 && n.BitLen() == 8*len(bigEndian) {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(bigEndian))))
	}
	return n
}

// appendDecimal leaves out a fraction of nothing but zeros, in which 1.000 could be taken for a thousand.
func appendDecimal(dst []byte, n *big.Int, scale int) []byte {
	const largestScale = 1000
	if scale < 0 || scale > largestScale {
		panic(fmt.Errorf("a decimal has the scale %d", scale))
	}
	if n.Sign() < 0 {
		dst = append(dst, '-')
	}
	digits := n.Abs(n).String()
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
	return func(dst, v []byte) []byte {
		return appendTime(dst, time.Unix(integer(v)/perSecond, integer(v)%perSecond*tick), layout)
	}
}

// appendOldTimestamp reads INT96: the nanoseconds of a day, and its Julian number.
func appendOldTimestamp(dst, v []byte) []byte {
	const dayOf1970 = 2_440_588
	return appendTime(dst, time.Unix((integer(v[8:])-dayOf1970)*secondsInDay, integer(v[:8])), dateAndTime)
}

// appendInterval writes months, days and milliseconds as ISO 8601 does.
func appendInterval(dst, v []byte) []byte {
	part := func(i int) uint32 { return binary.LittleEndian.Uint32(v[4*i:]) }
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
