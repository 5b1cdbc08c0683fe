"""The manual, from the Markdown in `docs/`: as web pages that work offline, and in the terminal."""
