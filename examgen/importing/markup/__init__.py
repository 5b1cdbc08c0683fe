"""HTML, with its formulas and images, as the Markdown of a question file."""
