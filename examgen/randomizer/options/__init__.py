"""Building the options of choice questions, so that they do not give the key away."""
