"""One reader for each foreign format. Each yields the items of `importing.items`."""
