"""Question files for tests that do not care about the text."""

import re


def with_text(keys):
    """Returns the keys with a text that shows every value of their `draw` block."""
    block = re.search(r"^draw:\n((?:  .*\n?)+)", keys, re.MULTILINE)
    names = re.findall(r"^  (\w+):", block[1] if block else "", re.MULTILINE)
    return f"text: Which?{''.join(f' << {name} >>' for name in names)}\n{keys}"
