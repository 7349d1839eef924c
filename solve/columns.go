package solve

import "slices"

// A Column is a question that can be asked of every record.
type Column struct {
	Name  string
	Type  Type
	Group string // the records that it is for
	Doc   string

	needs facts // it is null unless the row has one of these
	fill  func(*Solver, *Cell)
}

// facts say what is known of the current row.
type facts uint8

const (
	hasRecord    facts = 1 << iota // always
	hasRoute                       // a knight pair
	hasBoard                       // a position of any size
	hasBitboards                   // an 8x8 position
	hasLine                        // a puzzle
	hasPly                         // one ply of a line
)

func (c *Column) compute(s *Solver, cell *Cell) {
	cell.Type = Null
	if c.needs&s.facts != 0 {
		c.fill(s, cell)
	}
}

// Columns returns every column, in the order of the reference.
func Columns() []Column { return slices.Clone(allColumns) }

const sourcePrefix = "src."

var allColumns = []Column{
	{"file", Text, "all", "The input that the record is in.", hasRecord, (*Solver).fillFile},
	{"line", Int, "all", "The line on which the record starts, from 1.", hasRecord, (*Solver).fillLine},
	{"record", Int, "all", "The record's number in its file, from 1.", hasRecord, (*Solver).fillRecord},
	{"id", Text, "all", "The record's own id, if it has one.", hasRecord, (*Solver).fillID},
	{"kind", Text, "all", "knight, position or puzzle.", hasRecord, (*Solver).fillKind},
	{"input", Text, "all", "The record's text.", hasRecord, (*Solver).fillInput},
	{"ply", Int, "all", "With --each-ply: how many moves of the line lead to this position.", hasPly, (*Solver).fillPly},
	{"move", Text, "all", "With --each-ply: the last of those moves, in UCI.", hasPly, (*Solver).fillMove},
	{"split", Text, "all", "With --split: the part that the position belongs to.", hasBoard | hasRoute, (*Solver).fillSplit},
	{"prompt", Text, "all", "The question in plain words: distance, else the key with --mate, the count with --perft, or status.", hasBoard | hasRoute, (*Solver).fillPrompt},
	{"answer", Text, "all", "The answer to the prompt.", hasBoard | hasRoute, (*Solver).fillAnswer},
	{sourcePrefix + "NAME", Text, "all", "The input's own column, key, tag or opcode, untouched.", 0, nil},
	{sourcePrefix + "*", Text, "all", "All of those; in a table, all that the first record has.", 0, nil},
	{"error", Text, "all", "Why the record has no answers, as code: message.", hasRecord, (*Solver).fillError},

	{"from", Text, "knight", "The square that the knight starts on.", hasRoute, (*Solver).fillFrom},
	{"to", Text, "knight", "The square that it must reach.", hasRoute, (*Solver).fillTo},
	{"distance", Int, "knight", "The fewest moves.", hasRoute, (*Solver).fillDistance},
	{"path", List, "knight", "A shortest path with both ends: at each step the lowest file, then the lowest rank.", hasRoute, (*Solver).fillPath},
	{"path_count", Text, "knight", "The exact number of shortest paths, as a string of digits.", hasRoute, (*Solver).fillPathCount},
	{"all_paths", List, "knight", "The shortest paths in order, each as g2-e3-f1-h2; the first 1,000 at most.", hasRoute, (*Solver).fillAllPaths},

	{"fen", Text, "position", "Six fields, with an en passant square only where the capture is legal.", hasBitboards, (*Solver).fillFEN},
	{"turn", Text, "position", "white or black.", hasBoard, (*Solver).fillTurn},
	{"status", Text, "position", "normal, check, checkmate or stalemate; for a knight, reachable or unreachable.", hasBoard | hasRoute, (*Solver).fillStatus},
	{"check", Bool, "position", "Whether the side to move is in check.", hasBoard, (*Solver).fillCheck},
	{"checkers", List, "position", "The men that give check, such as Re3 Nf6.", hasBoard, (*Solver).fillCheckers},
	{"escapes", List, "position", "The squares that the king may legally step to.", hasBoard, (*Solver).fillEscapes},
	{"legal_moves", Int, "position", "How many moves the side to move has.", hasBoard, (*Solver).fillLegalMoves},
	{"moves_uci", List, "position", "The legal moves in UCI, sorted as text.", hasBoard, (*Solver).fillMovesUCI},
	{"moves_san", List, "position", "The legal moves in SAN, sorted as text.", hasBitboards, (*Solver).fillMovesSAN},
	{"attacks", List, "position", "For every man, the squares that it attacks or defends, as Pg2:f3,h3.", hasBoard, (*Solver).fillAttacks},
	{"pieces", Int, "position", "The number of men, pawns and kings included.", hasBoard, (*Solver).fillPieces},
	{"faults", List, "position", "What is odd about the position as given, such as bad_castling.", hasBoard, (*Solver).fillFaults},
	{"draw", Text, "position", "insufficient_material or fifty_moves.", hasBitboards, (*Solver).fillDraw},
	{"perft", Int, "position", "With --perft N: the number of leaves N plies down.", hasBitboards, (*Solver).fillPerft},
	{"divide", List, "position", "The same for each first move, as e2e4:600.", hasBitboards, (*Solver).fillDivide},
	{"mate_result", Text, "position", "With --mate N: mate, none (proved: no mate within N) or unknown (out of --nodes).", hasBitboards, (*Solver).fillMateResult},
	{"mate_in", Int, "position", "The shortest forced mate, in moves.", hasBitboards, (*Solver).fillMateIn},
	{"mate_keys", List, "position", "Every first move that mates so fast, in UCI.", hasBitboards, (*Solver).fillMateKeys},
	{"mate_line", List, "position", "One line against the longest defence, in UCI; ties go to the first move as text.", hasBitboards, (*Solver).fillMateLine},

	{"solution_uci", List, "puzzle", "The line in UCI, without the setup move.", hasLine, (*Solver).fillSolutionUCI},
	{"solution_san", List, "puzzle", "The line in SAN, without the setup move.", hasLine, (*Solver).fillSolutionSAN},
	{"final_fen", Text, "puzzle", "The position in which the line ends.", hasLine, (*Solver).fillFinalFEN},
	{"final_status", Text, "puzzle", "The status of that position.", hasLine, (*Solver).fillFinalStatus},
	{"rating", Int, "puzzle", "The rating that the input gives.", hasRecord, (*Solver).fillRating},
	{"themes", List, "puzzle", "The themes that the input gives.", hasRecord, (*Solver).fillThemes},
	{"found_themes", List, "puzzle", "The themes that our own rules find in the line.", hasLine, (*Solver).fillFoundThemes},

	{"verdict", Text, "verdict", "With verify or compare: ok, wrong or unknown.", hasRecord, (*Solver).fillVerdict},
	{"findings", List, "verdict", "The codes of what was found, such as not_forced.", hasRecord, (*Solver).fillFindings},
	{"detail", Text, "verdict", "The evidence, in words.", hasRecord, (*Solver).fillDetail},
}
