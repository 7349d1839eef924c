package input

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/reader"
)

func isZip(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false // opening it to read reports that
	}
	defer func() { _ = file.Close() }()
	var magic [4]byte
	_, _ = io.ReadFull(file, magic[:])
	return string(magic[:]) == "PK\x03\x04" || string(magic[:]) == "PK\x05\x06"
}

func findInZip(path string, info fs.FileInfo) (inputs []Input, err error) {
	file := &archiveFile{path: path, info: info}
	if err := file.open(); err != nil {
		return nil, files.Error(path, err)
	}
	defer func() { _ = file.Close() }()
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: the zip archive is cut short or damaged: %w", path, err)
	}
	for _, member := range archive.File {
		if member.Name == "[Content_Types].xml" || member.Name == "mimetype" || member.Name == "Index/Document.iwa" {
			refusal := fmt.Errorf("%w: it is a spreadsheet workbook or other office file; save it as CSV", reader.ErrNotText)
			return []Input{fileInput(path, info, func() (io.ReadCloser, error) { return nil, refusal })}, nil
		}
		if !isLeftOut(member) {
			open := func() (io.ReadCloser, error) { return file.openMember(archive, member) }
			inputs = append(inputs, Input{Name: path + "/" + member.Name, Size: int64(member.UncompressedSize64), Info: info, Open: open})
		}
	}
	for i := range inputs {
		inputs[i].Incidental = len(inputs) > 1
	}
	slices.SortStableFunc(inputs, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	return inputs, nil
}

// isLeftOut reports whether a member is a folder, or hidden.
func isLeftOut(member *zip.File) bool {
	slashed := strings.ReplaceAll(member.Name, `\`, "/") // as some programs of Windows write it
	isFolder := strings.HasSuffix(slashed, "/") || member.FileInfo().IsDir()
	return isFolder || slices.ContainsFunc(strings.Split(strings.TrimPrefix(slashed, "./"), "/"), isHidden)
}

// An archiveFile is open only while a member is, so that any number of archives
// need one open file, and each has its directory read once. It is for one goroutine at a time.
type archiveFile struct {
	*os.File
	path string
	info fs.FileInfo
}

func (a *archiveFile) open() (err error) {
	a.File, err = os.Open(a.path)
	if err != nil {
		return err
	}
	if now, err := a.Stat(); err != nil || now.Size() != a.info.Size() || !now.ModTime().Equal(a.info.ModTime()) {
		return errors.Join(errors.New("the archive has changed"), a.Close())
	}
	return nil
}

func (a *archiveFile) openMember(archive *zip.Reader, member *zip.File) (io.ReadCloser, error) {
	if err := a.open(); err != nil {
		return nil, err
	}
	content, err := unpackMember(archive, member)
	if err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return openMember{content, a.File}, nil
}

type openMember struct {
	io.ReadCloser
	archive *os.File
}

func (m openMember) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damagedMember(err)
	}
	return n, err
}

func damagedMember(cause error) error { return fmt.Errorf("the zip member is damaged: %w", cause) }

// Close gives the decompressor back too, for the next member.
func (m openMember) Close() error { return cmp.Or(m.ReadCloser.Close(), m.archive.Close()) }
