"""puzzlemill from Python: answer columns for a DataFrame, and a reward function for a model's replies.

Copy this file into your project. It needs Python 3.11 and the puzzlemill binary. Only `add_columns` needs pandas.
"""

import contextlib
import json
import logging
import re
import subprocess
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, Self, cast

if TYPE_CHECKING:
    from pandas import DataFrame

Record = Mapping[str, object]
Row = dict[str, object]

CHUNK = 64  # records to a write, so that puzzlemill grades while Python encodes
# Under these flags a record may get no row or several, and a Grader would wait for ever or lose step.
NOT_ROW_FOR_ROW = re.compile(
    r"-o.*|--(output|sort|sample|per|limit|shard|where|match|rating|(any-|without-)?theme|exclude|dedupe"
    r"|problems-only|each-ply|plies)(=.*)?"
)

log = logging.getLogger("puzzlemill")
# It escapes line ends, NUL and lone surrogates, so any record is one line of ASCII. tolist serves NumPy's values.
encode = json.JSONEncoder(check_circular=False, default=lambda v: v.tolist() if hasattr(v, "tolist") else str(v)).encode


class PuzzlemillError(RuntimeError):
    """The process has failed. A bad record is no such failure: its row has an `error`."""


def add_columns(frame: "DataFrame", columns: Sequence[str], *flags: str, binary: str = "puzzlemill") -> "DataFrame":
    """Returns the frame with these columns and `error` added. For verdicts, the first flag is "verify"."""
    from pandas import Series

    columns = _with_error(columns)
    names = [column.partition("=")[0] for column in columns]
    if taken := [name for name in names if name in frame.columns]:
        raise ValueError(f"the frame already has {taken[0]!r}: name ours otherwise, as in 'our_{taken[0]}={taken[0]}'")
    keys, cells = [str(key) for key in frame.columns], frame.to_numpy(dtype=object, copy=True)
    cells[frame.isna().to_numpy(dtype=bool)] = None
    with tempfile.TemporaryFile() as records:  # in a file, a guess rests on 200 records and not on one
        records.writelines(f"{encode(dict(zip(keys, row, strict=True)))}\n".encode() for row in cells)
        records.seek(0)
        done = subprocess.run(_command(binary, flags, columns), stdin=records, capture_output=True, check=False)
    messages = [_message(line) for line in done.stderr.splitlines()]
    if done.returncode not in (0, 1):
        raise PuzzlemillError("\n".join([f"exit status {done.returncode}", *messages]))
    rows = _rows(done.stdout.splitlines(), 1)
    if len(rows) != len(frame):
        raise PuzzlemillError(f"{len(frame)} records gave {len(rows)} rows: no flag may drop any")
    added = {name: Series([row[name] for row in rows], dtype=object).convert_dtypes().array for name in names}
    return frame.assign(**added)


class Grader:
    """One `puzzlemill verify` that stays alive. Threads may share it; each forked process needs its own."""

    def __init__(self, *flags: str, columns: Sequence[str] = (), binary: str = "puzzlemill") -> None:
        """Takes verify's flags, such as "--ask", "solution_san", and the columns to add to `verdict` and `error`."""
        if refused := next(filter(NOT_ROW_FOR_ROW.fullmatch, flags), None):
            raise ValueError(f"a Grader needs one row for each record, so it cannot take {refused}")
        command = _command(binary, ["verify", *flags], _with_error(["verdict", *columns]))
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        pipes = self.process.stdin, self.process.stdout, self.process.stderr
        self._records, stdout, stderr = cast(tuple[IO[bytes], ...], pipes)
        self._sent, self._lock = 0, threading.Lock()
        self._lines, self._messages = SimpleQueue[bytes](), deque[str](maxlen=10)
        # A pipe holds little, so both outputs must be read while records are still being written.
        self._readers = [_drain(stdout, self._lines.put), _drain(stderr, self._note)]

    def rewards(self, records: Iterable[Record], replies: Iterable[str]) -> list[float]:
        """Returns 1.0 for each reply that is right. One that is wrong, unknown or to a bad record gets 0.0."""
        return [float(row["verdict"] == "ok") for row in self.grade(records, replies)]

    def grade(self, records: Iterable[Record], replies: Iterable[str]) -> list[Row]:
        """Returns a row for each record and its reply, in order."""
        asked = [{**record, "reply": reply} for record, reply in zip(records, replies, strict=True)]
        with self._lock:
            first, self._sent = self._sent + 1, self._sent + len(asked)
            try:
                self._write(asked)
                return _rows(self._read(len(asked)), first)
            except BaseException:
                self.process.kill()  # the rows that are left must not answer a later batch
                raise

    def close(self) -> None:
        """Ends the process, which first writes any --summary."""
        with self._lock, contextlib.suppress(OSError):
            self._records.close()
        self.process.wait()
        for reader in self._readers:
            reader.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _write(self, records: Sequence[Record]) -> None:
        with contextlib.suppress(OSError):  # the process has ended, which _read reports
            for at in range(0, len(records), CHUNK):
                self._records.write(("\n".join(map(encode, records[at : at + CHUNK])) + "\n").encode())
                self._records.flush()

    def _read(self, count: int) -> Iterator[bytes]:
        for _ in range(count):
            line = self._lines.get()
            if not line.endswith(b"\n"):
                self._lines.put(b"")  # for the next call
                self._readers[-1].join()
                messages = "\n".join(self._messages).strip()
                raise PuzzlemillError(f"the process has ended with status {self.process.wait()}\n{messages}")
            yield line

    def _note(self, line: bytes) -> None:
        self._messages.append(_message(line))


def _drain(pipe: IO[bytes], take: Callable[[bytes], None]) -> threading.Thread:
    """Starts a thread that passes on each line, and then an empty one at the end."""

    def run() -> None:
        with pipe:
            for line in pipe:
                take(line)
        take(b"")

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def _command(binary: str, flags: Sequence[str], columns: Sequence[str]) -> list[str]:
    """With these flags, each line that goes in gives one numbered line, even if its record is bad."""
    line_for_line = ["--input-format", "jsonl", "--format", "jsonl", "--on-error", "row"]
    return [binary, *flags, *line_for_line, "--columns", ",".join(["number=record", *columns])]


def _with_error(columns: Sequence[str]) -> list[str]:
    return list(columns) if any(column.rpartition("=")[2] == "error" for column in columns) else [*columns, "error"]


def _rows(lines: Iterable[bytes], first: int) -> list[Row]:
    """Checks and drops each line's number as it comes, and then parses them all at once, which is faster."""
    members = []
    for number, line in enumerate(lines, first):
        start, _, rest = line.partition(b",")
        if start != b'{"number":%d' % number:
            raise PuzzlemillError("the rows are out of step with the records: no flag may drop, add or sort rows")
        members.append(b"{" + rest)
    rows: list[Row] = json.loads(b"[" + b",".join(members) + b"]")
    return rows


def _message(line: bytes) -> str:
    """Decodes a line of standard error, and logs it if it is a warning."""
    text = line.decode(errors="replace").rstrip()
    if text.startswith(("puzzlemill: warning", "puzzlemill: waiting")):
        log.warning(text)
    return text
