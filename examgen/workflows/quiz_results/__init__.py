"""Turning the reports of Moodle and Canvas into responses that are graded like sheets of paper."""
