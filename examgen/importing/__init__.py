"""Questions from Moodle and Canvas, turned into question files."""
