"""The manual, which `examgen manual` shows."""
