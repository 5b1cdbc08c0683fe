"""The path of a Moodle category, which both of its formats write alike."""

import re

from examgen.importing.items import Group


def category(path: str) -> Group:
    """Returns the group for a path such as `$course$/top/Exam/Q1`, in which // is a slash."""
    names = [name.replace("\0", "/").strip() for name in path.replace("//", "\0").split("/")]
    while names and re.fullmatch(r"\$\w+\$|top|", names[0]):
        del names[0]
    return Group(tuple(filter(None, names)))
