package arrange

import "github.com/puzzlemill/puzzlemill/solve"

// A definition says what a step is under some options.
type definition func(*Options) step

// allSteps returns the steps in the order in which a row meets them, which is also that of their flags in the help.
// A step whose setting no other code reads is a method of the value that holds it.
func allSteps() []definition {
	return []definition{
		new(shard).step,
		filterStep,
		excludeStep,
		new(dedupe).step,
		perStep,
		sampleStep,
		verdictStep,
		// A step that drops rows goes above this line: the sort keeps only what the limit has room for.
		sortStep,
		limitStep,
		countStep,
		filesStep,
	}
}

// A step is all that is known of one before the run. It needs only isOn and start: the rest is safe when left out.
type step struct {
	flags   []Flag
	isOn    bool
	refusal error // why its flags make no sense together

	// What it needs of a row.
	needsKey bool      // the key of its position or game, in Mark.key
	sortsBy  []SortKey // in row.order
	groupsBy []string  // these columns' values, in row.labels

	holdsRows   bool   // it passes none on before the last has been read
	dropsNoRows bool   // except those past mostRows
	mostRows    *int   // if set, it passes on no more than so many of a group
	picksAmong  string // its flag, if whether it keeps a row depends on other rows

	// A checkpoint holds the totals and the keys. A step that remembers more says here why a run cannot be resumed.
	whyNoResume string
	isToldLast  bool // a reason that lies in the output is given first

	// mayScout lets a scout take the step before a slow source is asked, unless one of the columns above needs the answer.
	// The run takes the step again on the rows that are left, so it must then keep them all.
	mayScout   bool
	usesFilter bool // nor may the filter need it

	// start readies it for one run. A scout starts it again, so all that it remembers of rows is made here.
	start func(*Arranger) (stage, error)
}

// A stage is a step at work. Any part may be left out.
type stage struct {
	// These are called by the workers, at the same time and in any order, and spare them the work on what is dropped.
	skipsRecords func(from int64) int64 // see RecordsToSkip; only one step may have it
	leavesOut    func(*solve.Row) flags // isFiltered, isExcluded or neither, for a row that has no error
	dropsVerdict func(solve.Verdict) bool

	// take gets the rows in order, on one goroutine. An error ends the run, after the row has met its fate.
	take func(*row) (fate, error)
	// finish passes on the rows that take has held, and stops at the first error.
	finish func(pass func(*row) error) error
	close  func()

	room         room // if set, it tells the workers which rows take would have no place for
	seesUnplaced bool // take also gets the rows that have no place at a later step, without their text and labels
	skipsBad     bool // a bad record gets no row, even under ErrorRow
	isBulky      bool // it keeps many bytes in memory

	warning      string        // for before the run
	finalWarning func() string // for after it, or ""
}

// A fate is what a step has done with a row.
type fate uint8

const (
	passedOn    fate = iota // to the next step, and after the last to the output
	filteredOut             // and is to be counted so
	taken                   // the step holds it, or has counted it in the totals
)

// A room is the places that a step has for rows, in each group. Its methods get a grouper that has read the row's labels.
type room interface {
	// appendRank appends what a row competes with for a place. It and mayKeep, whose news may be old, are for any goroutine.
	appendRank(dst, order []byte, at RowID) []byte
	mayKeep(rank []byte, g *grouper) bool

	// wouldKeep is mayKeep by the places as they are now, and publish may bring mayKeep up to date.
	wouldKeep(rank []byte, g *grouper) bool
	publish()
}

// A Flag is one of a step's, for the command line to define. Just one of its values is set.
type Flag struct {
	Name        string
	Usage       string // a word in backquotes names the value
	InShortHelp string // the commands whose short help shows it, with spaces between them

	Switch *bool
	Range  **[2]int
	Item   func(string)       // gets each item of a list, which may repeat
	Text   func(string) error // gets any other value

	Number         *int // a whole one
	Least, Default int
}
