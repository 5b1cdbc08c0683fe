"""The formats of an exam's documents, one folder each. `table.py` lists them."""
