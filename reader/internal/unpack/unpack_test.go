package unpack

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
)

const text = "g2 a8\né 😀\n"

func packed(t *testing.T, packing, text string) string {
	var data bytes.Buffer
	var w io.WriteCloser = gzip.NewWriter(&data)
	var err error
	switch packing {
	case "zstd":
		w, err = zstd.NewWriter(&data)
	case "xz":
		w, err = xz.NewWriter(&data)
	}
	testkit.Must(t, err)
	_, err = io.WriteString(w, text)
	testkit.Must(t, errors.Join(err, w.Close()))
	return data.String()
}

func wide(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func readAll(src io.Reader) (string, error) {
	s, err := Open(src, Encoding{})
	if err != nil {
		return "", err
	}
	defer s.Close()
	if s.Parquet != nil {
		data, err := io.ReadAll(io.NewSectionReader(s.Parquet, 0, s.ParquetSize))
		return "Parquet " + string(data), err
	}
	data, err := io.ReadAll(s)
	if err != nil {
		err = s.Explain(err)
	}
	return string(data), err
}

func TestEveryWrappingComesOffHoweverItArrives(t *testing.T) {
	for name, data := range map[string]string{
		"plain": text, "a byte order mark": "\ufeff" + text, "CR alone": strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16LE": wide(binary.LittleEndian, text), "marked UTF-16LE": wide(binary.LittleEndian, "\ufeff"+text),
		"UTF-16BE": wide(binary.BigEndian, text), "marked UTF-16BE": wide(binary.BigEndian, "\ufeff"+text),
		"gzip": packed(t, "gzip", text), "zstd": packed(t, "zstd", text), "xz": packed(t, "xz", text),
		"joined gzip":       packed(t, "gzip", text[:3]) + packed(t, "gzip", text[3:]),
		"a skippable frame": "\x5a\x2a\x4d\x18\x01\x00\x00\x00x" + packed(t, "zstd", text), // RFC 8878, 3.1.2
		"three layers":      packed(t, "zstd", packed(t, "gzip", wide(binary.BigEndian, text))),
	} {
		for _, src := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
			if got, err := readAll(src); got != text || err != nil {
				t.Errorf("%s from a %T: got %q, %v", name, src, got, err)
			}
		}
	}
}

func TestACutArchiveIsNamed(t *testing.T) {
	for _, packing := range []string{"gzip", "zstd", "xz"} {
		data := packed(t, packing, text)
		if _, err := readAll(strings.NewReader(data[:len(data)-5])); !strings.Contains(fmt.Sprint(err), "the "+packing+" archive is cut short") {
			t.Errorf("%s: got %v", packing, err)
		}
	}
}

func TestParquetIsHandedOnUntouched(t *testing.T) {
	const data = "PAR1\r\x00\rPAR1"
	file, err := os.Open(testkit.Write(t, "in", data))
	testkit.Must(t, err)
	defer func() { _ = file.Close() }()
	for _, src := range []io.Reader{file, strings.NewReader(packed(t, "gzip", data))} {
		if got, err := readAll(src); got != "Parquet "+data || err != nil {
			t.Errorf("from a %T: got %q, %v", src, got, err)
		}
	}
}

func FuzzLineEnds(f *testing.F) {
	f.Add("a\r\nb\n\rc\r\r\nd,\"e\rf\"\r5\" g\rh")
	f.Fuzz(func(t *testing.T, text string) {
		whole, _ := io.ReadAll(&lineEnds{Reader: strings.NewReader(text)})
		byByte, _ := io.ReadAll(&lineEnds{Reader: iotest.OneByteReader(strings.NewReader(text))})
		bare := strings.NewReplacer("\r", "", "\n", "")
		if !bytes.Equal(whole, byByte) || bare.Replace(string(whole)) != bare.Replace(text) {
			t.Errorf("got %q, and byte by byte %q", whole, byByte)
		}
	})
}

func TestAFailedCopyOfParquetIsBlamedOnItsCause(t *testing.T) {
	data := packed(t, "gzip", "PAR1\x15"+strings.Repeat("x", 2*peekBytes))
	if _, err := readAll(strings.NewReader(data[:len(data)-5])); !strings.Contains(fmt.Sprint(err), "is cut short") {
		t.Errorf("a cut archive gives %v", err)
	}
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv("TMPDIR", missing)
	t.Setenv("TMP", missing)
	_, err := readAll(strings.NewReader(data))
	if !strings.Contains(fmt.Sprint(err), missing+" (TMPDIR") || strings.Contains(err.Error(), "damaged") {
		t.Errorf("a missing folder gives %v", err)
	}
}

func TestZstdThatNeedsADictionaryIsNotCalledDamaged(t *testing.T) {
	w, err := zstd.NewWriter(nil, zstd.WithEncoderDictRaw(7, []byte(text)))
	testkit.Must(t, err)
	if _, err := readAll(bytes.NewReader(w.EncodeAll([]byte(text), nil))); !strings.Contains(fmt.Sprint(err), "needs a dictionary") {
		t.Errorf("got %v", err)
	}
}
