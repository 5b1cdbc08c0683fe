"""Making an exam: from what the user names to a plan, and then to its folder."""
