import re

from support.commands import ROOT


def page(name):
    (path,) = (ROOT / "docs").glob(f"*/{name}")
    return path.read_text(encoding="utf-8")


def blocks(name, language):
    """The code blocks of a page of the manual."""
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
