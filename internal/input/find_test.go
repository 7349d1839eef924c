package input

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
)

func zipped(t *testing.T, namesAndTexts ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for member := range slices.Chunk(namesAndTexts, 2) {
		w, err := archive.Create(member[0])
		testkit.Must(t, err)
		_, err = io.WriteString(w, member[1])
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	return data.String()
}

// enterFolder moves into a new folder of files.
func enterFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"d/a": "a1 a2\n", "d/b.png": "\x89PNG\r\n",
		"d/c/pack":  zipped(t, "2", "a1 a4\n", "1", "a1 a3\n", "__MACOSX/1", "x", "folder/", "", `w\`, "", `w\desktop.ini`, "x"),
		"d/.hidden": "x", "d/out.csv.partial": "x", "empty/.keep": "", "cut.zip": "PK\x03\x04",
		"d/Thumbs.db": "x", "d/Desktop.ini": "x", "[24]/b.pgn": "", "[24]/a.pgn": "", "[24]/._a.pgn": "", "[24]/[x].epd": "", "2/c.pgn": "",
		".git/d.pgn": "",
	} {
		testkit.Must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		testkit.Must(t, os.WriteFile(name, []byte(text), 0o666))
	}
	_ = os.Symlink("..", "d/c/loop") // where the system has links
}

func TestAPathNamesItsFilesInOrder(t *testing.T) {
	enterFolder(t)
	for path, want := range map[string]string{ // a ? marks what is incidental
		"d": "d/a? d/b.png? d/c/pack/1? d/c/pack/2?", "d/a": "d/a", "d/.hidden": "d/.hidden", "d/c/pack": "d/c/pack/1? d/c/pack/2?",
		"empty": "empty holds no files", "cut.zip": "cut.zip: the zip archive is cut short or damaged: " + zip.ErrFormat.Error(),
		"[24]/*.pgn": "[24]/a.pgn [24]/b.pgn", "*/?.pgn": "2/c.pgn [24]/a.pgn [24]/b.pgn", "*/[x].*": "[24]/[x].epd", "./.git/*": "./.git/d.pgn",
		"d/*.*": "d/b.png", "d/.h*": "d/.hidden", "*.pgn": "*.pgn matches no file", "emp*": "emp* holds no files",
		"2*/": "2/c.pgn?", "cut*/": "cut*/ matches no file", "no*/../d/a": "no*/../d/a matches no file", "*/c.pgn": "2/c.pgn",
		"no/*": "no/* matches no file",
	} {
		inputs, err := Find(path)
		var got []string
		for _, in := range inputs {
			got = append(got, filepath.ToSlash(in.Name)+map[bool]string{true: "?"}[in.Incidental])
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestAWildcardNamesAFolderThatCannotBeRead(t *testing.T) {
	enterFolder(t)
	if os.Symlink("knot", "knot") != nil { // which even root cannot read
		t.Skip("the system makes no links")
	}
	if _, err := Find("knot/*.pgn"); err == nil || !strings.HasPrefix(err.Error(), "knot/: ") {
		t.Errorf("got %v", err)
	}
}

func TestAPictureIsPassedOverUnlessItWasNamed(t *testing.T) {
	enterFolder(t)
	inputs, err := Find("d")
	testkit.Must(t, err)
	feed, b := NewFeed(inputs, reader.Options{}), new(Batch)
	var got []string
	for feed.Read(b) == nil {
		rec := b.Decode(0, new(reader.Decoder))
		got = append(got, fmt.Sprintf("%s at byte %d", rec.Text, b.Reaches))
	}
	want := []string{"a1 a2 at byte 6", "a1 a3 at byte 18", "a1 a4 at byte 24"} // each file has six
	if !slices.Equal(got, want) || feed.Size() != 24 || len(feed.PassedOver()) != 1 {
		t.Errorf("got %q of %d bytes, without %v", got, feed.Size(), feed.PassedOver())
	}
	inputs, err = Find("d/b.png")
	testkit.Must(t, err)
	if _, err := NewFeed(inputs, reader.Options{}).Outline(); !errors.Is(err, reader.ErrNotText) {
		t.Errorf("a named picture gives %v", err)
	}
}
