package main

import "strconv"

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// kiwipeteLeaves is its published count at depth 5.
const kiwipeteLeaves = 193_690_690

var kiwipetePerft = []string{"-e", kiwipete, "--perft", "5", "--hash", "0", "-c", "perft"}

// perft counts leaves without a hash table. Our start-up is timed, and Stockfish's is not.
func (l *lab) perft() {
	for _, job := range []struct {
		name, fen, target string
		depth, leaves     int
	}{
		{"the start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "2x", 6, 119_060_324},
		{"Kiwipete", kiwipete, "2.5x", 5, kiwipeteLeaves},
	} {
		depth := strconv.Itoa(job.depth)
		ours := l.ours(1, job.leaves, "-e", job.fen, "--perft", depth, "--hash", "0", "-c", "perft")
		theirs := stockfishJob{commands: []string{"position fen " + job.fen + "\ngo perft " + depth}, ending: "Nodes searched", units: job.leaves}
		l.compare("Perft of "+job.name+" (leaves)", "Stockfish", job.target, ours, theirs)
	}
}
