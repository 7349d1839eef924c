"""Runs puzzlemill on Spark, over PGN or a dump of one record a line, and writes Parquet.

    spark-submit spark_job.py --binary ./puzzlemill GAMES.pgn OUT -- mine -c +clock
    spark-submit spark_job.py --binary ./puzzlemill --setup-move yes DUMP.csv OUT -- verify --mate 3

What follows -- goes to puzzlemill. Each partition is piped through it, with a table's header
in front, so `line` and `record` count within the partition.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from pyspark import RDD, Accumulator, SparkFiles
from pyspark.sql import SparkSession

SPARK_TYPES = {"BIGINT": "bigint", "DOUBLE PRECISION": "double", "BOOLEAN": "boolean", "TEXT": "string"}
LARGEST_PARTITION = 64 << 20  # bytes
FINISHED = (0, 1)  # 1 means that some record was bad or wrong, and that record is a row


def run(command: list[str], text: str) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in FINISHED:
        sys.exit(done.stderr)
    return done.stdout


def columns_of(binary: str, flags: list[str], head: str) -> dict[str, str]:
    """Returns the names and Spark types of the columns that puzzlemill picks for the dump's first lines."""
    lists = re.findall(r"^(\S+) +list ", run([binary, "columns"], ""), re.MULTILINE)
    lists += [new for new, old in re.findall(r"(\w+)=(\w+)(?=[, ]|$)", " ".join(flags)) if old in lists]
    header, table = (run([binary, *flags, "--format", form, "--limit", "0"], head) for form in ("tsv", "sql"))
    types = re.findall(r'" ([A-Z ]+),?$', table, re.MULTILINE)
    return {
        name: "array<string>" if name in lists else SPARK_TYPES[sql_type]
        for name, sql_type in zip(header.rstrip("\n").split("\t"), types, strict=True)
    }


def cut(spark: SparkSession, dump: str, start: str, partition_bytes: int = LARGEST_PARTITION) -> "RDD[str]":
    """Returns the dump's text in pieces. All but a file's first begin with start, so they join up to what was there."""
    pieces: RDD[tuple[int, str]] = spark.sparkContext.newAPIHadoopFile(
        dump,
        "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
        "org.apache.hadoop.io.LongWritable",
        "org.apache.hadoop.io.Text",
        conf={
            "textinputformat.record.delimiter": start,
            "mapreduce.input.fileinputformat.split.maxsize": str(partition_bytes),
        },
    )
    return pieces.map(lambda piece: start + piece[1] if piece[0] > 0 else piece[1])


def as_type(value: object, sql_type: str) -> object:
    """Fits the input's own values, which may be anything, to their column."""
    if sql_type == "bigint" and isinstance(value, str):
        return None
    if sql_type == "string" and not isinstance(value, str | None):
        return json.dumps(value)
    return value


def answer(
    pieces: Iterable[str], binary: str, flags: list[str], columns: dict[str, str], undecoded: "Accumulator[int]"
) -> Iterator[list[object]]:
    """Yields no row before puzzlemill has finished, so a task that fails gives none."""
    path = SparkFiles.get(binary)
    os.chmod(path, 0o755)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as records, tempfile.TemporaryFile() as rows:
        for piece in pieces:
            records.write(piece)
            undecoded.add(piece.count("\N{REPLACEMENT CHARACTER}"))
        records.seek(0)
        command = [path, *flags, "--format", "jsonl", "--workers", "1", "--quiet"]
        done = subprocess.run(command, stdin=records, stdout=rows, stderr=subprocess.PIPE, text=True, check=False)
        if done.returncode not in FINISHED:
            raise RuntimeError(f"puzzlemill ended with status {done.returncode}: {done.stderr[-2000:]}")
        rows.seek(0)
        for row in map(json.loads, rows):
            yield [as_type(row.get(name), sql_type) for name, sql_type in columns.items()]


def is_pgn(binary: str, dump: str, head: str) -> bool:
    """Goes by the name as well, since a preface may be longer than the head."""
    done = subprocess.run([binary, "inspect", "-f", "jsonl"], input=head, capture_output=True, text=True, check=False)
    if done.returncode not in FINISHED:
        sys.exit(done.stderr or f"{dump}: {json.loads(done.stdout)['error']}")
    guesses = json.loads(done.stdout)["guesses"]
    return ".pgn" in Path(dump.lower()).suffixes or any(g["about"] == "format" and g["answer"] == "pgn" for g in guesses)


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dump", help="a file in UTF-8 that Spark can read as text")
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("--binary", required=True, help="puzzlemill, built for the driver and the executors")
    parser.add_argument("--setup-move", choices=["yes", "no"], help="needed unless it is PGN; yes for the Lichess dump")
    parser.add_argument("--no-header", action="store_true", help="the dump's first line is a record")
    parser.add_argument("--partitions", type=int, help="the least number of tasks (default: one for each core)")
    end = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    return parser.parse_args(sys.argv[1:end]), sys.argv[end + 1 :]


def main() -> None:
    args, flags = parse_arguments()
    if flags[:1] == ["count"]:
        sys.exit("count would count each partition apart: write the rows, and group those in Spark")
    binary = Path(args.binary).resolve()
    spark = SparkSession.builder.appName("puzzlemill").getOrCreate()
    spark.sparkContext.addFile(str(binary))
    partitions = args.partitions or spark.sparkContext.defaultParallelism
    lines = spark.sparkContext.textFile(args.dump, partitions).map(lambda line: line + "\n")
    head = "".join(lines.take(50))
    if "\0" in head:
        sys.exit(f"{args.dump} has NUL bytes, as UTF-16 and binary files do: convert it to plain UTF-8")

    header = ""
    if is_pgn(str(binary), args.dump, head):
        size = spark.read.format("binaryFile").load(args.dump).groupBy().sum("length").collect()[0][0]
        # Without the empty line before it, an Event tag may stand among its game's other tags.
        line_end = "\r\n" if cut(spark, args.dump, "\n").first().endswith("\r") else "\n"
        pieces = cut(spark, args.dump, f"\n{line_end}[Event ", min(size // partitions + 1, LARGEST_PARTITION))
        flags += ["--input-format", "pgn"]
    elif args.setup_move:
        pieces, header = lines, "" if args.no_header else head[: head.index("\n") + 1]
    else:
        sys.exit(f"{args.dump} does not look like PGN; if it has one record a line, give --setup-move yes or no")
    if args.setup_move:
        flags += ["--setup-move", args.setup_move]

    columns = columns_of(str(binary), flags, head)
    # Naming the columns keeps them the same in every partition, and error keeps the reason of a bad record.
    columns.setdefault("error", "string")
    flags += ["--columns", ",".join(columns)]
    name, undecoded = binary.name, spark.sparkContext.accumulator(0)
    # The first partition brings the header again, and puzzlemill passes over that.
    rows = pieces.mapPartitions(lambda part: answer(chain([header], part), name, flags, columns, undecoded))
    schema = ", ".join(f"`{column}` {sql_type}" for column, sql_type in columns.items())
    spark.createDataFrame(rows, schema).write.parquet(args.out)
    if undecoded.value:
        print(f"warning: {args.dump} is not UTF-8, or was damaged before: its text holds U+FFFD", file=sys.stderr)
    spark.stop()


if __name__ == "__main__":
    main()
