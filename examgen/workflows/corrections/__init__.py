"""Finding a grading's corrections, solving questions again, and listing what to mark again."""
