"""`find`: solving for one unknown input, so that a condition holds."""
