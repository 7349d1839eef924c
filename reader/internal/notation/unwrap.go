package notation

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

func plainPunctuation(r rune) rune {
	switch {
	case strings.ContainsRune("‐‑‒–—―−", r):
		return '-'
	case r < utf8.RuneSelf && ascii.IsBlank(byte(r)) || strings.ContainsRune("\u00a0\u2009\u202f\u3000", r):
		return ' '
	case r == '\u200b' || r == '\ufeff':
		return -1
	}
	return r
}

// unwrap frees a FEN from quotes, a link, URL encoding, underscores and words such as "position fen".
func (p *Parts) unwrap(wrapped []byte) []byte {
	const quotes = "\"'`“”‘’ "
	text := strings.TrimSpace(strings.Map(plainPunctuation, string(wrapped)))
	for _, prefix := range []string{"position ", "fen:", "fen=", "fen ", "epd "} {
		if len(text) > len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			text = strings.TrimSpace(text[len(prefix):])
		}
	}
	if bare := strings.TrimLeft(text, quotes); bare != text {
		text = strings.TrimRight(bare, quotes+",")
	}
	first, _, _ := strings.Cut(text, " ")
	isLink := strings.Contains(first, "://") || strings.Contains(first, ".org/") || strings.Contains(first, ".com/")
	if isLink {
		p.takeVariantOfLink(first)
	}
	if _, query, found := strings.Cut(text, "fen="); isLink && found {
		text, _, _ = strings.Cut(query, "&")
	} else if end := strings.IndexAny(text, "?#"); isLink && end >= 0 {
		text = text[:end]
	}
	if decoded, err := url.QueryUnescape(text); err == nil && strings.ContainsAny(first, "%+") {
		text = decoded
	}
	first, _, _ = strings.Cut(text, " ")
	if strings.Contains(first, "_") {
		text = strings.ReplaceAll(text, "_", " ")
	}
	if parts := strings.Split(strings.TrimSuffix(text, "/"), "/"); isLink && len(parts) > 8 {
		text = strings.Join(parts[len(parts)-8:], "/")
	}
	return p.Keep([]byte(text))
}

// takeVariantOfLink finds it in the path, as in /analysis/atomic/, or in the query.
func (p *Parts) takeVariantOfLink(link string) {
	link, _, _ = strings.Cut(link, "#")
	path, query, _ := strings.Cut(link, "?")
	for part := range strings.SplitSeq(path, "/") {
		p.SetVariant([]byte(part), false)
	}
	values, _ := url.ParseQuery(query) // what it could read will do
	p.SetVariant([]byte(values.Get("variant")), true)
}
