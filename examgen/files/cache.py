"""Where results are kept that only save time. All works without them."""

from pathlib import Path


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("examgen", appauthor=False)
