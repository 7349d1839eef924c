package number

import (
	"bytes"
	"encoding/binary"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var inThousands = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([1-9]\d{0,2}(?:[,.' \x{a0}\x{202f}]\d{3})+)(?:[.,]0{1,2})?$`)
})

// Whole reads a number that is not negative, such as 6608, 6608.0, 6,608 or 6.608E+03.
func Whole(text []byte) (n int, ok bool) {
	if uint(len(text)-1) < 4 && cap(text) >= 4 { // such as a rating, whose length cannot be predicted
		digits := (binary.LittleEndian.Uint32(text[:4]) ^ 0x30303030) << ((32 - 8*len(text)) & 31)
		if (digits+0x76767676|digits)&0x80808080 == 0 {
			pairs := (10*digits + digits>>8) & 0x00ff00ff
			return int(100*(pairs&0xff) + pairs>>16), true
		}
	}
	const mostDigits = 18
	for i, c := range text {
		if c-'0' > 9 || i == mostDigits {
			return spelled(string(text))
		}
		n = n*10 + int(c-'0')
	}
	return n, len(text) > 0
}

// Signed is Whole for a number that may have a sign.
func Signed(text []byte) (int, bool) {
	if digits, isNegative := bytes.CutPrefix(text, []byte{'-'}); isNegative {
		n, ok := Whole(digits)
		return -n, ok
	}
	return Whole(bytes.TrimPrefix(text, []byte{'+'}))
}

func spelled(text string) (int, bool) {
	text = strings.Map(narrowDigit, text)
	if len(text) > 40 || text[0]-'0' > 9 {
		return 0, false
	}
	whole, zeros, _ := strings.Cut(text, ".")
	if match := inThousands().FindStringSubmatch(text); match != nil {
		whole, zeros = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "\u00a0", "", "\u202f", "").Replace(match[1]), ""
	}
	if n, err := strconv.Atoi(whole); err == nil && strings.Trim(zeros, "0") == "" {
		return n, true
	}
	const exact = 1 << 53
	f, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || f != math.Trunc(f) || f >= exact {
		return 0, false
	}
	return int(f), true
}

// narrowDigit turns the full-width digits of East Asian keyboards into ASCII.
func narrowDigit(r rune) rune {
	if '０' <= r && r <= '９' {
		return r - '０' + '0'
	}
	return r
}
