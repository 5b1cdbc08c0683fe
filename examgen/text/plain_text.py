"""The Markdown of a solver's description, for places that show only plain text."""

import re


def without_markup(markdown: str) -> str:
    """Returns a sentence of a solver's description as plain text."""
    text = re.sub(r"\[([^]]+)\]\([\w-]+\.md\)", r"\1", markdown).replace("`", "")
    if "$" not in text:
        return text
    from examgen.text.math.unicode import to_unicode

    return re.sub(r"\$([^$]+)\$", lambda math: to_unicode(math[1]), text)
