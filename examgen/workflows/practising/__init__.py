"""Practice, in the terminal and as a page."""
