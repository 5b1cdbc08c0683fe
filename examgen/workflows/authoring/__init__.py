"""What authors do with question files: start, import, preview, check and translate them."""
