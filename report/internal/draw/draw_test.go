package draw

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"html"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

const (
	markup  = `"'></text><evil/>&amp;]]>`
	hostile = markup + "\x1b[2J\x00\u009b\xff"
)

// pictureOf has text wherever the input's own can stand.
func pictureOf(text string) Picture {
	return Picture{Place: text, Scene: &picture.Scene{
		Title: text, Files: []string{"a", "b"}, Ranks: []string{"1", "2"}, Notes: []picture.Note{{Text: text, Hue: 1}},
		Men:    []picture.Man{{Letter: 'K'}, {At: image.Pt(1, 1), Letter: 'q'}},
		Arrows: []picture.Arrow{{From: image.Pt(1, 1), Meaning: picture.Checking}},
		Marks:  []picture.Mark{{Meaning: picture.InCheck}, {At: image.Pt(1, 0), Meaning: picture.Escape}},
	}}
}

func TestHostileTextStaysTextInSVG(t *testing.T) {
	var got struct {
		Title string `xml:"title"`
	}
	document := SVG(pictureOf(hostile))
	testkit.Must(t, xml.Unmarshal(document, &got))
	if strings.Count(got.Title, markup) != 2 || bytes.Contains(document, []byte("<evil")) {
		t.Errorf("the title is %q in\n%s", got.Title, document)
	}
}

func TestHostileTextAddsNoMarkupToAPage(t *testing.T) {
	page := func(text string) string {
		p, out := Page{Records: 1, Charts: []*Chart{NewChart(text, 0)}}, new(strings.Builder)
		p.Charts[0].Count([]byte(text))
		p.AddCard(Card(pictureOf(text)))
		testkit.Must(t, p.Write(out))
		return out.String()
	}
	got, plain := page(hostile), page("harmless")
	for _, sign := range []string{"<", ">", `"`} {
		if strings.Count(got, sign) != strings.Count(plain, sign) {
			t.Errorf("the text changes how many %s there are", sign)
		}
	}
	if shown, want := strings.Count(html.UnescapeString(got), markup), strings.Count(plain, "harmless"); shown != want || shown == 0 {
		t.Errorf("the text is shown %d times, want %d", shown, want)
	}
}

func TestHostileTextCannotSteerATerminal(t *testing.T) {
	for _, terminal := range []Terminal{{}, {Colour: true}, {Colour: true, Unicode: true}} {
		got := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(string(terminal.Append(nil, pictureOf(hostile))), "")
		if strings.ContainsAny(got, "\x1b\x00\u009b") || strings.Count(got, markup) != 3 {
			t.Errorf("%+v: got %q", terminal, got)
		}
	}
}

func TestWordsGoByFrequencyAndNumbersByOrder(t *testing.T) {
	for _, c := range []struct {
		bucket int
		values string
		want   []Bar
	}{
		{0, "pin,mate,,fork,mate", []Bar{{"mate", 2, 100}, {"fork", 1, 50}, {"pin", 1, 50}}},
		{1, "10,9,x,10", []Bar{{"9", 1, 50}, {"10", 2, 100}}},
		{100, "1000,999,900", []Bar{{"900–999", 2, 100}, {"1000–1099", 1, 50}}},
	} {
		chart := NewChart("", c.bucket)
		for value := range strings.SplitSeq(c.values, ",") {
			chart.Count([]byte(value))
		}
		if got := chart.Bars(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.values, got, c.want)
		}
	}
}

func TestAChartStaysBoundedAndLosesNoCount(t *testing.T) {
	const values = 20_000
	random := rand.New(rand.NewPCG(1, 1))
	for _, bucket := range []int{0, 1, 100} {
		chart, total := NewChart("", bucket), int64(0)
		for range values {
			chart.Count(fmt.Append(nil, random.Int32()>>random.IntN(31)))
		}
		bars := chart.Bars()
		for _, bar := range bars {
			total += bar.Count
		}
		if len(bars) > mostBars || len(chart.words) > mostWords || total != values {
			t.Errorf("bucket %d: %d bars and %d words hold %d values", bucket, len(bars), len(chart.words), total)
		}
	}
}

func TestANegativeNumberIsCountedInItsOwnBar(t *testing.T) {
	chart := NewChart("", 100)
	chart.Count([]byte("-50"))
	if bars := chart.Bars(); len(bars) != 1 || bars[0].Label != "-100–-1" {
		t.Errorf("got %+v", bars)
	}
}

func TestALongWordIsCutBetweenLetters(t *testing.T) {
	chart := NewChart("Themes", 0)
	chart.Count([]byte("a" + strings.Repeat("я", 30)))
	if got, want := chart.Bars()[0].Label, "a"+strings.Repeat("я", 19); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
