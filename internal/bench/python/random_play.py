"""Usage: random_play.py status|mate COUNT. Finds distinct positions by random play, as generate does."""

import random
import sys
from collections.abc import Iterator

import chess


def positions() -> Iterator[chess.Board]:
    while True:
        board = chess.Board()
        while board.ply() < 400 and not board.is_insufficient_material() and (moves := list(board.legal_moves)):
            board.push(random.choice(moves))
            if board.ply() >= 10:
                yield board


def status(board: chess.Board) -> str:
    if any(board.legal_moves):
        return "check" if board.is_check() else "normal"
    return "checkmate" if board.is_check() else "stalemate"


def mates(board: chess.Board, move: chess.Move) -> bool:
    board.push(move)
    is_mate = board.is_checkmate()
    board.pop()
    return is_mate


def mate_class(board: chess.Board) -> str:
    return "mate" if sum(mates(board, move) for move in list(board.legal_moves)) == 1 else "other"


task, count = sys.argv[1], int(sys.argv[2])
wanted = {"mate": count} if task == "mate" else dict.fromkeys(["normal", "check", "checkmate", "stalemate"], count // 4)
classify = mate_class if task == "mate" else status
seen: set[str] = set()
random.seed(1)
for position in positions():
    found = classify(position)
    if wanted.get(found) and position.epd() not in seen:
        seen.add(position.epd())
        wanted[found] -= 1
        print(position.fen(), found)
    if not any(wanted.values()):
        break
