"""Reading rosters and responses files."""
