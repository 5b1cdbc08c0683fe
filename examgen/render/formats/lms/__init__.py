"""What the exports to Moodle and Canvas share."""
