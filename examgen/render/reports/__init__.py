"""The documents for staff and students after the exam, and the key."""
