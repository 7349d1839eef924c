"""Usage: oracle.py FOLDER COUNT. Prints FEN;result;DTZ;moves, by python-chess, for COUNT seeded positions of each table."""

import pathlib
import random
import sys

import chess
import chess.syzygy

folder, count = sys.argv[1], int(sys.argv[2])
tables = chess.syzygy.open_tablebase(folder)
random.seed(1)
DIAGONAL = [square * 9 for square in range(8)]


def scatter(name):
    board = chess.Board(None)
    sides = name.split("v")
    random.shuffle(sides)
    men = sides[0] + sides[1].lower()
    for man, square in zip(men, random.sample(random.choice([range(64)] * 7 + [DIAGONAL + [1, 8]]), len(men))):
        board.set_piece_at(square, chess.Piece.from_symbol(man))
    board.turn = random.random() < 0.5
    return board


def with_en_passant(name):
    while True:
        board = scatter(name)
        for move in list(board.generate_legal_moves(board.pawns)) if board.is_valid() else []:
            board.push(move)
            if board.has_legal_en_passant():
                return board
            board.pop()


def after(board, move):
    board.push(move)
    result = -tables.probe_wdl(board)
    board.pop()
    return result


for path in sorted(pathlib.Path(folder).glob("*.rtbw")):
    boards = [scatter(path.stem) for _ in range(count * (10 if len(path.stem) > 5 else 1))]
    if all("P" in side for side in path.stem.split("v")):
        boards += [with_en_passant(path.stem) for _ in range(count)]
    for board in filter(chess.Board.is_valid, boards):
        result = tables.probe_wdl(board)
        moves = [move.uci() for move in board.legal_moves if after(board, move) >= result] or map(str, board.legal_moves)
        print(board.fen(), result, tables.probe_dtz(board), " ".join(sorted(moves)), sep=";")
