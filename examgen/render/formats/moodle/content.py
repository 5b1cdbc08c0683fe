"""HTML that passes through Moodle's cloze parser and text filters unchanged."""

import re

from examgen.render.formats.lms.content import Content

# Moodle's math filter shows the tags between two braces as text, and its cloze parser looks for gaps there.
_BRACES = str.maketrans({"{": "&#123;", "}": "&#125;"})
_LIKE_A_GAP = re.compile(r"\{(?=\d*:[A-Z_]+:)")

IMAGE_FOLDER = "@@PLUGINFILE@@/"


class MoodleContent(Content):
    def text(self, text: str) -> str:
        return super().text(text).translate(_BRACES)

    def multi_rule(self) -> str:
        return super().multi_rule() if self.settings.scoring.partial_credit else "rule_share_unless_wrong"

    def attribute(self, text: str) -> str:
        # The math filter would put a span around a formula even inside an attribute.
        return super().attribute(text).translate(_BRACES).replace("\\", "&#92;").replace("$", "&#36;")

    def math(self, latex: str, *, display: bool) -> str:
        return _LIKE_A_GAP.sub("{ ", super().math(latex, display=display))


def unlinked(html: str) -> str:
    """Returns the HTML in a span in which Moodle makes no emoticon of `O(n)`, and no glossary link."""
    return f'<span class="nolink">{html}</span>' if html else ""


def in_gap(html: str) -> str:
    """Encodes an option or a feedback for a cloze gap. Moodle decodes it once."""
    html = unlinked(html)  # So it also neither starts nor ends with a sign of the syntax.
    return html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#").replace("~", "&#126;")


def typed_in_gap(text: str) -> str:
    """Encodes a text that students type for a cloze gap."""
    return re.sub(r"[&{}#~=%<>\\]", lambda sign: f"&#{ord(sign[0])};", text)
