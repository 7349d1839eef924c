package arrange

import "cmp"

// filesStep gives each row to Arranger.OnFileRow, once for each file that it goes to.
func filesStep(o *Options) step {
	return step{
		isOn:        len(o.FileColumns) > 0,
		groupsBy:    o.FileColumns,
		whyNoResume: "a file for each value",
		isToldLast:  true,
		start:       startFiles,
	}
}

func startFiles(a *Arranger) (stage, error) {
	files := a.newGrouping(a.FileColumns)
	if a.Format.DrawsFirst && a.Boards > 0 {
		a.drawn = newQuota(a.Boards, files.columns)
	}
	take := func(r *row) (fate, error) {
		a.Totals.Written++
		return taken, files.each(r, func(name []byte) (err error) {
			if a.drawn != nil {
				_, err = a.drawn.take(name)
			}
			return cmp.Or(a.OnFileRow(name, r.text), err)
		})
	}
	return stage{take: take, skipsBad: !a.keysShowErrors()}, nil
}
