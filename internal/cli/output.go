package cli

import (
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
)

// openOutput gives the job its Writer and returns its sink, at the last checkpoint if it is to resume.
func (in *invocation) openOutput(job *run.Job, inputs []input.Input) (s *sink, err error) {
	inputs = slices.Concat(inputs, in.alsoRead)
	s = &sink{arranger: job.Arranger, unit: cmp.Or(in.command.unit, "record")}
	in.writing.Unordered = job.Arranger.Reorders() || hasRepeatedName(inputs)
	in.writing.MayWrite = func(path string) error {
		info, _ := os.Stat(path) // mostly it is not there
		return output.RefuseInput(path, info, inputs)
	}
	if in.pattern != nil {
		return s, in.openFiles(job, s, inputs)
	}
	s.output, err = output.Open(in.output, inputs, in.summary != "")
	if err != nil {
		return nil, err
	}
	if in.obstacleToResume(job.Arranger.Format, inputs) == "" {
		s.saver = output.NewSaver(s.output, version(), in.identityFlags(), inputs)
		s.saver.HasWiderColumns, job.Arranger.OnNewKey = in.widens, s.saver.AddKey
	}
	if in.resume {
		if err := in.resumeRun(job, s); err != nil {
			return nil, err
		}
	}
	if !in.writing.Continued {
		if dropped, err := s.output.Restart(); err != nil {
			return nil, err
		} else if dropped {
			in.warn("starting afresh over an unfinished run, as --resume is not given")
		}
	}
	in.writing.Terminal = s.output.IsTerminal() && in.writing.Directory == ""
	in.writing.Colour, in.writing.Unicode = in.wantsColour(in.writing.Terminal), localeIsUnicode()
	in.writing.Checked = checkedBy(job.Arranger)
	s.writer, err = report.NewWriter(s.output, writtenColumns(job), in.writing)
	job.Writer = s.writer
	return s, err
}

func hasRepeatedName(inputs []input.Input) bool {
	names := map[string]bool{}
	for _, one := range inputs {
		names[one.Name] = true
	}
	return len(names) < len(inputs)
}

// openFiles sends the rows to a file for each value. The job's own Writer then only encodes them.
func (in *invocation) openFiles(job *run.Job, s *sink, inputs []input.Input) (err error) {
	const streamsAtOnce, othersAtOnce = 16, 3 // the others hold a row group, or a page
	in.writing.Colour, in.writing.Unicode = in.wantsColour(false), localeIsUnicode()
	s.files = &output.Files{Pattern: in.pattern, Inputs: inputs, Hashed: in.summary != "", AtOnce: othersAtOnce}
	if len(in.pattern.Columns) == 1 {
		s.files.Parts = in.parts
	}
	s.files.MayCommit = func(paths []string) error { return in.refuseLeftovers(inputs, paths) }
	if job.Arranger.Format.Appendable {
		s.files.AtOnce = streamsAtOnce
	}
	s.files.NewWriter = func(out io.Writer, words []string) (*report.Writer, error) {
		options := in.writing
		options.Title, options.Table = in.pattern.Fill(options.Title, words), in.pattern.Fill(options.Table, words)
		return report.NewWriter(out, job.Plan.Columns(), options)
	}
	job.Arranger.OnFileRow = func(name, text []byte) error { return s.files.Write(name, arrange.Values, text) }
	boardless := in.writing
	boardless.Boards = 0
	job.Writer, err = report.NewWriter(io.Discard, job.Plan.Columns(), in.writing)
	if err == nil {
		job.Boardless, err = report.NewWriter(io.Discard, job.Plan.Columns(), boardless)
	}
	return err
}
