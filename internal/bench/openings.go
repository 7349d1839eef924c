package main

// openings measures the naming of openings, and the reading of their table.
func (l *lab) openings() {
	const games = 100_000
	file := l.lichessGames(games)
	l.compare("`count --by eco` (games)", "`-c final_fen`", "0.7x", l.ours(1, games, "count", file, "--by", "eco"),
		l.ours(1, games, file, "-c", "final_fen"))

	milliseconds := func(column string) float64 { return 1000 / starts{l.binary, "-e", "1. e4 c5", "-c", column}.rate() }
	var with, without []float64
	for range l.rounds {
		with, without = append(with, milliseconds("eco")), append(without, milliseconds("final_fen"))
	}
	a, b := median(with), median(without)
	printRow("What `-c eco` adds to a run of one game", "`-c final_fen`", "under 50 ms", "**"+figure(a-b)+" ms**",
		figure(a)+" ms", figure(b)+" ms")
}
