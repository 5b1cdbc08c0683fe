"""Follow-through: solving a later part from a student's own earlier answers."""
