package sniff

import (
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// openParquet gives the columns their roles, by the first rows.
func openParquet(source *unpack.Source, o *Options) (*Input, error) {
	file, err := parquetscan.Open(source.Parquet, source.ParquetSize)
	switch {
	case errors.Is(err, limit.ErrTooWide) || errors.Is(err, limit.ErrTooDeep):
		return nil, err
	case errors.Is(err, parquetscan.ErrSummary):
		return nil, fmt.Errorf("%w: %w", ErrNotText, err)
	case err != nil:
		return nil, source.Explain(err)
	}
	in := &Input{Layout: Layout{Format: parquetName, reason: "by its first bytes", hasRoles: true}, Parquet: &format.Parquet{File: file}}
	t, sampled := schema.Table{Named: true}, make([]bool, len(file.Fields))
	for i, column := range file.Fields {
		t.Names, sampled[i] = append(t.Names, []byte(column.Name)), schema.IsWorthSampling(column.Name, column.BytesPerRow, o.Choices)
	}
	in.Source, in.Sample = in.Parquet, in.Parquet.Sample(sampled, schema.SampledRecords+1, headBytes)
	for i := range min(in.Sample.Len(), schema.SampledRecords) {
		t.Rows = append(t.Rows, in.Sample.Values(i))
	}
	in.Roles, err = schema.Assign(t, o.Choices)
	in.Doubtful, in.Reading = !in.HasRecords(), decode.Parquet(&o.Settings, &in.Roles)
	return in, err
}

// ReadOnly is reader.Reader.ReadOnly.
func (in *Input) ReadOnly(wanted func(field string) bool) {
	if in.Parquet == nil {
		return
	}
	for i, column := range in.Parquet.Fields {
		isNeeded := in.RoleOf(i) != schema.None || decode.IsPartOfRole(column.Name)
		isWanted := wanted(column.Name)
		in.Parquet.Wanted, in.Parquet.NoText = append(in.Parquet.Wanted, isNeeded || isWanted), in.Parquet.NoText || !isWanted
	}
}
