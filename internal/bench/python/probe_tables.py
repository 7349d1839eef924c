"""Usage: probe_tables.py FOLDER COLUMN FILE. Prints table_result or table_dtz for each FEN of the file."""

import sys

import chess
import chess.syzygy

folder, column, path = sys.argv[1:]
RESULTS = ["loss", "blessed_loss", "draw", "cursed_win", "win"]
with chess.syzygy.open_tablebase(folder) as tables, open(path) as fens:
    print(column)
    for fen in fens:
        board = chess.Board(fen)
        print(tables.probe_dtz(board) if column == "table_dtz" else RESULTS[tables.probe_wdl(board) + 2])
