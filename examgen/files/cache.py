"""The cache folder. What it holds only saves time, and may be deleted."""

from pathlib import Path


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("examgen", appauthor=False)
