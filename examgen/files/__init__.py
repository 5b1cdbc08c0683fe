"""Reading and writing users' tables, spreadsheets and YAML files, and the cache."""
