"""Reading the points that a marker gave."""

from fractions import Fraction

from examgen.errors import ExamgenError
from examgen.text.numbers import parse_number


def marker_points(cell: str, most: Fraction) -> Fraction:
    points = parse_number(cell, comma=True)
    if points is None:
        raise ExamgenError(f"'{cell}' cannot be read as points", "Type them like 2, 1.5 or 2/3.")
    # A spreadsheet writes 2/3 as 0.666666667.
    if abs(points - (simple := points.limit_denominator(100))) < Fraction(1, 10**6):
        points = simple
    if not 0 <= points <= most:
        raise ExamgenError(f"{cell} points are not between 0 and {most}", "Correct them.")
    return points
