"""Finding a grading's corrections, and the solving and marking again that they call for."""
