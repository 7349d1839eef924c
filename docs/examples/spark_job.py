"""Runs puzzlemill over a dump of one record a line on Spark, and writes Parquet.

    spark-submit spark_job.py --binary ./puzzlemill --setup-move yes DUMP.csv OUT -- verify --mate 3

What follows -- goes to puzzlemill. Each partition is piped through it with the header
in front, so `line` and `record` count within the partition.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from pyspark import SparkFiles
from pyspark.sql import SparkSession

SQL_TYPES = {"int": "bigint", "float": "double", "bool": "boolean", "text": "string", "list": "array<string>"}
FINISHED = (0, 1)  # 1 means that some record was bad or wrong, and that record is a row


def run(command: list[str], text: str) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in FINISHED:
        sys.exit(done.stderr)
    return done.stdout


def columns_of(binary: str, flags: list[str], head: list[str]) -> dict[str, str]:
    """Returns the names and SQL types of the columns that puzzlemill picks for the dump's first lines."""
    types = dict(line.split()[:2] for line in run([binary, "columns"], "").splitlines())
    header = run([binary, *flags, "--format", "tsv", "--limit", "0"], "\n".join(head) + "\n")
    return {name: SQL_TYPES[types.get(name, "text")] for name in header.rstrip("\n").split("\t")}


def as_type(value: object, sql_type: str) -> object:
    """Fits the input's own values, which may be anything, to their column."""
    if sql_type == "bigint" and isinstance(value, str):
        return None
    if sql_type == "string" and not isinstance(value, str | None):
        return json.dumps(value)
    return value


def answer(
    lines: Iterable[str], binary: str, flags: list[str], header: list[str], columns: dict[str, str]
) -> Iterator[list[object]]:
    """Yields no row before puzzlemill has finished, so a task that fails gives none."""
    path = SparkFiles.get(binary)
    os.chmod(path, 0o755)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as records, tempfile.TemporaryFile() as rows:
        # The first partition brings the header again, and puzzlemill passes over that.
        records.writelines(line + "\n" for part in (header, lines) for line in part)
        records.seek(0)
        command = [path, *flags, "--format", "jsonl", "--workers", "1", "--quiet"]
        done = subprocess.run(command, stdin=records, stdout=rows, stderr=subprocess.PIPE, text=True, check=False)
        if done.returncode not in FINISHED:
            raise RuntimeError(f"puzzlemill ended with status {done.returncode}: {done.stderr[-2000:]}")
        rows.seek(0)
        for row in map(json.loads, rows):
            yield [as_type(row.get(name), sql_type) for name, sql_type in columns.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dump", help="a file that Spark can read as text")
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("--binary", required=True, help="puzzlemill, built for the driver and the executors")
    parser.add_argument("--setup-move", required=True, choices=["yes", "no"], help="yes for the Lichess dump")
    parser.add_argument("--no-header", action="store_true", help="the dump's first line is a record")
    parser.add_argument("--partitions", type=int, help="the least number of tasks")
    end = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args = parser.parse_args(sys.argv[1:end])
    binary, flags = Path(args.binary).resolve(), [*sys.argv[end + 1 :], "--setup-move", args.setup_move]

    spark = SparkSession.builder.appName("puzzlemill").getOrCreate()
    spark.sparkContext.addFile(str(binary))
    lines = spark.sparkContext.textFile(args.dump, args.partitions)
    head = lines.take(50)
    header = [] if args.no_header else head[:1]
    columns = columns_of(str(binary), flags, head)
    # Naming the columns keeps them the same in every partition, and error keeps the reason of a bad record.
    columns.setdefault("error", "string")
    flags += ["--columns", ",".join(columns)]
    name = binary.name
    rows = lines.mapPartitions(lambda part: answer(part, name, flags, header, columns))
    schema = ", ".join(f"`{column}` {sql_type}" for column, sql_type in columns.items())
    spark.createDataFrame(rows, schema).write.parquet(args.out)
    spark.stop()


if __name__ == "__main__":
    main()
