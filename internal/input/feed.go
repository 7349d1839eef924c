package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Feed reads inputs one after another.
type Feed struct {
	inputs  []Input
	options reader.Options

	wanted  func(field string) bool
	done    Place // by the run that is being resumed
	index   int   // of the input that is open, or is next
	file    *countingFile
	reader  *reader.Reader
	through int64 // the stored bytes of the inputs before it
	before  int64 // their records, less those of the inputs that a resumed run does not read again
	records int64 // read from it so far
	warned  int   // how many of its warnings have been passed on

	lackedColumn error // of the first input that was passed over without the column of a flag

	passedOver  sharedList[error]
	empty, late sharedList[string]
}

// NewFeed returns a Feed of one input or more.
func NewFeed(inputs []Input, options reader.Options) *Feed {
	return &Feed{inputs: inputs, options: options}
}

// Skip makes Read start after a place.
func (f *Feed) Skip(done Place) { f.done = done }

// Outline opens the first input and describes it.
func (f *Feed) Outline() (reader.Outline, error) {
	if err := f.open(); errors.Is(err, io.EOF) {
		return reader.Outline{}, cmp.Or(f.lackedColumn, f.PassedOver()[0])
	} else if err != nil {
		return reader.Outline{}, err
	}
	outline := f.reader.Outline()
	f.warned = len(outline.Warnings)
	return outline, nil
}

// Name returns that of the input which is open, as after Outline.
func (f *Feed) Name() string { return f.inputs[f.index].Name }

// Survey follows Outline, and waits for more records: see reader.Reader.Survey. Later inputs leave it Open.
func (f *Feed) Survey() reader.Outline {
	outline := f.reader.Survey()
	outline.Open = outline.Open || f.index+1 < len(f.inputs)
	return outline
}

// ReadOnly follows Outline, and names the fields that are needed: see reader.Reader.ReadOnly.
func (f *Feed) ReadOnly(wanted func(field string) bool) {
	f.wanted = wanted
	f.reader.ReadOnly(wanted)
}

// Size returns the stored bytes of all inputs, or -1 if that is not known.
func (f *Feed) Size() (total int64) {
	for _, input := range f.inputs {
		if input.Size < 0 {
			return -1
		}
		total += input.Size
	}
	return total
}

// PassedOver says why each incidental input so far was not read.
func (f *Feed) PassedOver() []error { return f.passedOver.all() }

// Empty names the incidental inputs so far that had no records.
func (f *Feed) Empty() []string { return f.empty.all() }

// LateWarnings returns those so far that came after the last record of their input.
func (f *Feed) LateWarnings() []string { return f.late.all() }

// open makes sure that an input is open. It returns io.EOF if there are no more.
func (f *Feed) open() error {
	for ; f.reader == nil; f.index++ {
		if f.index == len(f.inputs) {
			return io.EOF
		}
		input := f.inputs[f.index]
		if input.Incidental && input.Size == 0 && f.index+1 < len(f.inputs) {
			f.empty.add(input.Name)
			continue // it must not be what the columns are chosen by
		}
		err := f.openInput(input)
		lacksColumn := errors.Is(err, reader.ErrNoSuchColumn)
		isUnrelated := input.Incidental && (holdsNoRecords(err) || lacksColumn && f.isUnrelatedWithoutColumns(input))
		if !isUnrelated {
			return err
		}
		if lacksColumn {
			f.lackedColumn = cmp.Or(f.lackedColumn, err)
		}
		f.passedOver.add(err)
		f.through += input.Size
	}
	return nil
}

// isUnrelatedWithoutColumns reports whether an input would be passed over, if no flag named a column.
func (f *Feed) isUnrelatedWithoutColumns(input Input) bool {
	o := f.options
	o.FENColumn, o.MovesColumn, o.FromColumn, o.ToColumn = "", "", "", ""
	o.IDColumn, o.RatingColumn, o.ThemesColumn = "", "", ""
	plain := NewFeed([]Input{input}, o)
	defer plain.Close()
	return holdsNoRecords(plain.openInput(input))
}

var errNoRecords = errors.New("nothing at its start is a record; to read it anyway, name it")

// holdsNoRecords reports whether an error says that an input is no file of records at all, or none that can be unpacked.
func holdsNoRecords(err error) bool {
	causes := []error{reader.ErrNotText, reader.ErrNoPositions, errNoRecords, errBrokenLink, files.ErrUnsupported}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

func (f *Feed) openInput(input Input) error {
	file, err := input.Open()
	if err != nil {
		return files.Error(input.Name, err)
	}
	f.file = &countingFile{ReadCloser: file, info: input.Info}
	options := f.options
	if input.IsUTF8 {
		options.Encoding = ""
	}
	if !input.IsPipe() {
		options.ByFirstRecord, options.OnWait = false, nil
	}
	f.reader, err = reader.New(f.file, input.Name, options)
	if err != nil {
		_ = file.Close() // it was only read
		return err
	}
	if input.Incidental && f.reader.Doubtful() {
		f.Close()
		return fmt.Errorf("%s: %w", input.Name, errNoRecords)
	}
	f.warned = 0
	if f.wanted != nil {
		f.reader.ReadOnly(f.wanted)
	}
	return nil
}

// Read fills b with the next records, and returns io.EOF after those of the last input.
func (f *Feed) Read(b *Batch) error {
	for ; f.index < len(f.inputs); f.index++ {
		if err := f.open(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		err := io.EOF
		if f.index >= f.done.Input {
			err = f.readPastDone(b)
		}
		if err == nil {
			b.Input, b.SetupMove, b.Reaches = f.index, f.reader.SetupMove(), f.through+f.file.count.Load()
			b.Before, b.Warnings = f.done.Before+f.before, f.newWarnings()
			return nil
		}
		if f.records > 0 {
			f.late.add(f.newWarnings()...)
		}
		f.Close()
		if !errors.Is(err, io.EOF) {
			return err
		}
		if f.records == 0 && f.index >= f.done.Input && f.inputs[f.index].Incidental {
			f.empty.add(f.Name())
		}
		f.through += max(f.inputs[f.index].Size, 0)
		f.before, f.records = f.before+f.records, 0
	}
	if hasReadNone := f.before == 0 && f.done == (Place{}); hasReadNone && f.lackedColumn != nil {
		return f.lackedColumn
	}
	return io.EOF
}

func (f *Feed) newWarnings() (warnings []string) {
	for _, warning := range f.reader.Warnings()[f.warned:] {
		warnings = append(warnings, f.Name()+": "+warning)
	}
	f.warned += len(warnings)
	return warnings
}

// readPastDone finds the records that are done only to pass over them, which works for any input that can be read again.
func (f *Feed) readPastDone(b *Batch) error {
	for {
		if err := f.reader.ReadBatch(&b.Batch); err != nil {
			return err
		}
		f.records += int64(b.Len())
		b.Start = 0
		if f.index == f.done.Input {
			b.Start = int(max(f.done.Records+1-b.First(), 0))
		}
		if b.Start < b.Len() {
			return nil
		}
	}
}

// Close closes the input that is open.
func (f *Feed) Close() {
	if f.reader != nil {
		f.reader.Close()
		_ = f.file.Close() // it was only read
		f.reader = nil
	}
}

// A sharedList may be read by one goroutine while another adds to it.
type sharedList[Item any] struct {
	mutex sync.Mutex
	items []Item
}

func (l *sharedList[Item]) add(items ...Item) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.items = append(l.items, items...)
}

func (l *sharedList[Item]) all() []Item {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.items)
}
