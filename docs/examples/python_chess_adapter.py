"""Answers positions with python-chess, for `puzzlemill compare --program`.

It reads one record a line and prints one JSON object a line. To check another
library, change `answer`, and leave out the columns that the library lacks.
"""

import json
import sys

import chess


def status(board: chess.Board) -> str:
    if any(board.legal_moves):
        return "check" if board.is_check() else "normal"
    return "checkmate" if board.is_check() else "stalemate"


def answer(record: str) -> dict[str, object]:
    fields = record.split()
    if len(fields) != 6 or "/" not in fields[0]:
        return {"error": "python-chess answers only FENs"}
    board = chess.Board(record, chess960=bool(fields[2].strip("KQkq-")))
    return {
        "status": status(board),
        "check": board.is_check(),
        "checkers": [chess.square_name(square) for square in board.checkers()],
        "legal_moves": board.legal_moves.count(),
        "moves_uci": [move.uci() for move in board.legal_moves],
        "moves_san": [board.san(move) for move in board.legal_moves],
    }


if __name__ == "__main__":
    for line in sys.stdin:
        # puzzlemill waits for each answer, so it must not sit in a buffer.
        print(json.dumps(answer(line.strip())), flush=True)
