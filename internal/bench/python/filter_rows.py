"""Usage: filter_rows.py FILE THEME LOW HIGH. Prints the id of each Lichess row that has the theme and rating."""

import csv
import sys

path, theme, low, high = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
with open(path, newline="") as file:
    rows = csv.reader(file)
    next(rows)
    print("id")
    for row in rows:
        if low <= int(row[3]) <= high and theme in row[7].split():
            print(row[0])
