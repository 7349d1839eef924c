"""Rewards for batches of replies: the example's Grader, or the same check in python-chess.

usage: rewards.py FILE SIDE BINARY FLAG...

FILE has a JSON object a line, with fen, solution_uci and reply. It prints the seconds that all batches took after
a warm-up, and then the rewards. A reply is right if its last <answer> is the solution's first move, or mates.
"""

import json
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import chess

sys.path.insert(0, str(Path(__file__).parents[3] / "docs" / "examples"))
from puzzlemill_client import Grader

BATCH = 256
WARM_UP = 1  # batch, in which puzzlemill starts and cross-checks its first records
ANSWER = re.compile("<answer>(.*?)</answer>")

Rewards = Callable[[Sequence[dict[str, str]], Sequence[str]], list[float]]


def is_right(record: dict[str, str], reply: str) -> bool:
    answers = ANSWER.findall(reply)
    if not answers:
        return False
    try:
        board = chess.Board(record["fen"])
        move = board.parse_san(answers[-1])
    except ValueError:
        return False
    if move.uci() == record["solution_uci"].partition(" ")[0]:
        return True
    board.push(move)
    return board.is_checkmate()


def python_chess(records: Sequence[dict[str, str]], replies: Sequence[str]) -> list[float]:
    return [float(is_right(record, reply)) for record, reply in zip(records, replies, strict=True)]


def measure(path: str, rewards: Rewards) -> None:
    records = [json.loads(line) for line in Path(path).read_text().splitlines()]
    replies = [record.pop("reply") for record in records]
    batches = [(records[at : at + BATCH], replies[at : at + BATCH]) for at in range(0, len(records), BATCH)]
    for batch in batches[:WARM_UP]:
        rewards(*batch)
    started = time.perf_counter()
    given = [rewards(*batch) for batch in batches]
    print(time.perf_counter() - started)
    print("".join(str(int(reward)) for batch in given for reward in batch))


if __name__ == "__main__":
    path, side, binary, *flags = sys.argv[1:]
    if side == "python-chess":
        measure(path, python_chess)
    else:
        with Grader(*flags, binary=binary) as grader:
            measure(path, grader.rewards)
