"""The expression language of question files, and its functions."""
