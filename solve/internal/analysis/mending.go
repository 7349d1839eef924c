package analysis

// A Mending is what has come of trying to put a wrong record right.
type Mending struct {
	Text     []byte   // the record as it should be, or nil if it is left alone
	Changes  []string // each is also a comment in Text
	Obstacle error    // why a wrong puzzle is left alone
}
