package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/report"
)

// chooseFormat goes by -f, else by the output's name, else by the command.
func (in *invocation) chooseFormat() (report.Format, error) {
	if err := in.findPattern(); err != nil {
		return report.Format{}, err
	}
	if isFolder(in.output) {
		if asked := cmp.Or(in.writing.Format, in.command.name); asked != "svg" && asked != "show" {
			return report.Format{}, fmt.Errorf("%s is a folder, which only SVG pictures can go into: name a file, or add -f svg", in.output)
		}
		in.writing.Format, in.writing.Directory, in.output = "svg", in.output, ""
	}
	if err := refuseEnding(in.output); err != nil && in.writing.Format == "" {
		return report.Format{}, err
	}
	in.writing.Format = cmp.Or(in.writing.Format, formatOfName(in.output), in.command.format)
	if in.mends {
		return in.mendedFormat()
	}
	if in.writing.Format == "" && in.output == "" && isTerminal(os.Stdout) {
		in.writing.Format = in.formatForPeople()
	}
	if cmp.Or(in.writing.Format, "csv") == "csv" && len(in.columns) == 0 {
		in.writing.Format = in.command.table
	}
	if in.writing.Format == "parquet" && output.Unpacked(in.output) != in.output {
		return report.Format{}, errors.New("a Parquet file is compressed inside, and other programs cannot open one that is packed again")
	}
	if in.writing.Format == "parquet" && output.IsStandard(in.output) && isTerminal(os.Stdout) {
		return report.Format{}, errors.New("a terminal cannot show Parquet: name a file with -o")
	}
	return report.FormatNamed(in.writing.Format)
}

// findPattern sets the pattern, if -o names columns.
func (in *invocation) findPattern() (err error) {
	var renamed []string
	for _, choice := range splitList(in.applyChoices("")) {
		if name, _, isNew := strings.Cut(choice, "="); isNew {
			renamed = append(renamed, strings.TrimSpace(name))
		}
	}
	in.pattern, err = output.ParsePattern(in.output, renamed)
	if err != nil {
		return err
	}
	for _, name := range output.ColumnsIn(in.writing.Title+" "+in.writing.Table, renamed) {
		if in.pattern == nil || !slices.Contains(in.pattern.Columns, name) {
			in.warn(fmt.Sprintf("{%s} in --title or --table stays as it is written, as -o does not have it", name))
		}
	}
	return nil
}

// isFolder reports whether path is one, or is spelt as one that is yet to be made.
func isFolder(path string) bool {
	if path == "" {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1])
}

// formatForPeople returns the one that a terminal gets in place of a table, or "".
func (in *invocation) formatForPeople() string {
	switch {
	case in.writing.Counts:
		return "text"
	case in.solving.Verify && len(in.columns) == 0:
		return "findings"
	}
	return ""
}

func endingOf(path string) string { return strings.ToLower(filepath.Ext(output.Unpacked(path))) }

// unwritable has the endings of formats that people ask for and that we lack, with the nearest way to each.
var unwritable = []struct{ endings, advice string }{
	{".pdf .ps .eps", "write -o FILE.html or -f worksheet -o FILE.html, and print that page to PDF in a browser"},
	{".doc .docx .odt .rtf .epub .tex .md .markdown .ppt .pptx", "write a page with -o FILE.html, which word processors and pandoc open"},
	{".xlsx .xls .xlsm .xlsb .ods .numbers", "write -o FILE.csv, which every spreadsheet opens"},
	{".sqlite .sqlite3 .db .db3", "end the command with: -f sql | sqlite3 FILE.db"},
	{".duckdb .feather .arrow .ipc .avro .orc .lance", "write -o FILE.parquet, which DuckDB and Arrow read"},
	{".npy .npz .pt .pth .safetensors .tfrecord .tfrecords .h5 .hdf5 .hdf .pkl .pickle .joblib .mat .rds .rda .rdata .dta .sav",
		"write -o FILE.parquet, which pandas, R and MATLAB read"},
	{".yaml .yml .toml .msgpack .bson .cbor", "write -o FILE.json, and convert that"},
	{".cbh .cbv .2cbh .si4 .si5 .olv", "write -o FILE.pgn, which chess databases import"},
	{".binpack", "write -o FILE.epd or FILE.pgn, and convert that"},
	{".apkg", "write -c pgn,themes --no-header -o FILE.tsv, which Anki imports"},
	{".png .jpg .jpeg .gif .webp .bmp .tif .tiff", "write a picture with -o FILE.svg, which a browser shows and rsvg-convert turns into PNG"},
}

func refuseEnding(path string) error {
	ending := endingOf(path)
	for _, format := range unwritable {
		if ending != "" && slices.Contains(strings.Fields(format.endings), ending) {
			return fmt.Errorf("%s: puzzlemill cannot write %s files; %s", path, ending, format.advice)
		}
	}
	return nil
}

// formatOfName returns the format that a file's ending asks for, or "".
func formatOfName(path string) string {
	ending := endingOf(path)
	for _, format := range report.Formats() {
		if slices.Contains(format.Endings, ending) {
			return format.Name
		}
	}
	return ""
}
