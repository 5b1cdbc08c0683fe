"""From a foreign text to HTML in which every formula is an element, and every other < is text."""

import re
from functools import cache
from html import escape, unescape

from markdown_it import MarkdownIt

from examgen.importing.items import GAP, NoEquivalent, Rich

_NAMES = (
    "a|abbr|address|annotation|annotation-xml|applet|article|aside|audio|b|bdi|bdo|big|blockquote|body|br|button"
    "|canvas|caption|center|cite|code|col|colgroup|dd|del|details|dfn|div|dl|dt|em|embed|figcaption|figure|font"
    "|footer|form|h[1-6]|head|header|hr|html|i|iframe|img|input|ins|kbd|label|li|link|main|mark|meta|nobr"
    r"|nolink|object|ol|p|picture|pre|q|s|samp|script|section|small|source|span|strike|strong|style|sub|summary"
    r"|sup|table|tbody|td|tfoot|th|thead|title|tr|track|tt|u|ul|var|video|wbr|\w+:\w+"
)
_ATTRIBUTE = (
    r"""[\w:.-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>"']++)"""
    "|allowfullscreen|alt|autoplay|border|checked|controls|disabled|download|hidden|loop|muted|nowrap|open"
    r"|reversed|data-[\w-]++"
)
_TAG = rf"</?(?:{_NAMES})(?![\w-])(?>(?:\s*+(?:{_ATTRIBUTE}))*)\s*+/?>"
_FORMULA = r"""
      \\\((?P<inline>(?>(?:[^\\]|\\[^()])*))\\\)
    | \\\[(?P<display>(?>(?:[^\\]|\\[^\[\]])*))\\\]
    | \$\$(?P<dollars>(?>(?:[^$\\]|\\.|\$(?!\$))+))\$\$
"""
_FLAGS = re.VERBOSE | re.DOTALL | re.IGNORECASE
_IN_HTML = re.compile(
    rf"""(?P<kept><!--.*?(?:-->|\Z) | <(?P<whole>math|svg|script|style)[\s>].*?(?:</(?P=whole)>|\Z))
    | (?P<code><(?P<listing>pre|code)[\s>].*?(?:</(?P=listing)>|\Z))
    | (?P<tag>{_TAG}) | {_FORMULA} | <""",
    _FLAGS,
)
_IN_CODE = re.compile(rf"({_TAG})|<", _FLAGS)
_IN_MARKDOWN = re.compile(rf"(?P<kept>(?P<ticks>`++).*?(?P=ticks)) | {_FORMULA}", _FLAGS)
_TAG_IN_FORMULA = re.compile(r"</?(?:br|span|p|div|nolink)\b[^<>]*>", re.IGNORECASE)
_BREAK_BY_A_TAG = re.compile(
    r"(?:(?<!\s)\s++)?(</?(?:p|div|br|[uo]l|li|table|tbody|thead|t[dhr]|h\d|blockquote)\b[^<>]*>)\s*|\n"
)


def as_html(text: Rich) -> str:
    source = text.source
    if text.format == "markdown":
        return _html(_from_markdown(source), keeps_lines=False)
    if text.format == "plain":
        source = escape(source, quote=False)
    return _html(source, keeps_lines=text.format != "html")


def _html(source: str, *, keeps_lines: bool) -> str:
    """Returns the HTML with <tex> around formulas. Its own line breaks are &#10;, apart from the author's."""

    def piece(match: re.Match[str]) -> str:
        if match["code"]:
            return _IN_CODE.sub(lambda sign: sign[1] or "&lt;", match[0]).replace("\n", "&#10;")
        if match["kept"] or match["tag"]:
            return match[0].replace("\n", " ")
        return "&lt;" if match[0] == "<" else _formula(match)

    html = _IN_HTML.sub(piece, source)
    return _BREAK_BY_A_TAG.sub(lambda found: found[1] or "<br>", html) if keeps_lines else html


def _formula(match: re.Match[str]) -> str:
    latex = match["inline"] or match["display"] or match["dollars"] or ""
    if GAP in latex:
        raise NoEquivalent("it has a gap inside a formula")
    latex = escape(unescape(_TAG_IN_FORMULA.sub(" ", latex))).replace("\n", "&#10;")
    return f"<tex display='{'inline' if match['inline'] else 'block'}'>{latex}</tex>"


def _from_markdown(source: str) -> str:
    """Renders Markdown, and leaves its formulas as they are."""
    formulas: list[str] = []

    def hidden(match: re.Match[str]) -> str:
        if match["kept"]:
            return match[0]
        formulas.append(escape(match[0]))
        return f"\ufdd0{len(formulas) - 1}\ufdd1"

    html: str = _markdown().render(_IN_MARKDOWN.sub(hidden, source))
    return re.sub("\ufdd0(\\d+)\ufdd1", lambda mark: formulas[int(mark[1])], html)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table")
