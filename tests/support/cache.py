def cache_variables(folder):
    """Returns the variables that make platformdirs cache in `folder`, on Linux, macOS and Windows."""
    return {"XDG_CACHE_HOME": str(folder), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(folder)}
