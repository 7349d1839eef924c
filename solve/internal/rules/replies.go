package rules

// CountReplies returns the number of legal answers to all legal moves: the leaves two plies down.
func (p *Position) CountReplies() int {
	var buffer [80]Move
	var quiet quietMoves
	if !quiet.prepare(p) {
		return p.countAfterEach(p.AppendMoves(buffer[:0]))
	}
	others := quiet.appendOthers(buffer[:0], p)
	return quiet.replies() + p.countAfterEach(others)
}

// countAfterEachInGo makes each move, and adds up the replies.
func (p *Position) countAfterEachInGo(moves []Move) (replies int) {
	var next Position
	for _, m := range moves {
		p.After(m, &next)
		count, _ := next.CountMoves()
		replies += count
	}
	return replies
}
