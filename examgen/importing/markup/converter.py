"""HTML as the Markdown of a question file."""

import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PageElement
from markdownify import MarkdownConverter

from examgen import limits
from examgen.importing.items import GAP, VALUE_MARK, NoEquivalent, Rich, refuse_long
from examgen.importing.markup import escaping
from examgen.importing.markup.attachments import find_file, printable, stored_name
from examgen.importing.markup.mathml import latex_of
from examgen.importing.markup.source import as_html
from examgen.importing.markup.tidying import tidy
from examgen.text.markdown import code_span, fence_for
from examgen.text.values import latex_text

# Formulas, code and images wait behind these marks while the prose around them is finished.
_HELD = re.compile("\ufdd0(\\d+)\ufdd1(\\d?)")
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0\ufdd1\ufdd3\ufeff\u200b]")
_BREAK = "\ufdd3"
_BLOCKS = re.compile(r"p|div|br|li|[uod]l|d[dt]|t[dhr]|table|pre|h[1-6r]|blockquote|body|center|figure")
_BOLD, _ITALIC = {"b", "strong"}, {"i", "em", "u", "ins", "var", "cite", "mark"}
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
# One letter, or something with a backslash, ^, _ or =, between dollars that have been escaped.
_IN_SINGLE_DOLLARS = re.compile(r"\\\$(?:[a-zA-Z]|(?!\s)[^$]{0,200}?[\\^_=][^$]{0,200}?(?<!\s))\\\$(?!\d)")
_DOLLARS_NOTE = r"single dollars print as typed. For a formula, change text like \$\\sigma\$ to $\sigma$"
_PIXELS_A_CM, _WIDEST_CM = 96 / 2.54, 14

Parents = set[str]


class Converter(MarkdownConverter):
    """Converts the texts of one question, and gathers its files and what could not be kept."""

    def __init__(self, values: Sequence[str] = ()) -> None:
        super().__init__(heading_style="atx", bullets="-", wrap=True, wrap_width=None)
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._available: Mapping[str, bytes] = {}
        self._values = values
        self._held: list[str] = []

    def markdown(self, text: Rich) -> str:
        if not text.source:
            return ""
        self._available = text.files
        refuse_long(text.source)
        html = as_html(Rich(_NOT_TEXT.sub("", text.source), text.format))
        if html.count("<") > limits.HTML_TAGS:
            raise NoEquivalent(f"one of its texts has more than {limits.HTML_TAGS:,} tags of HTML")
        if "<" in html or "&" in html:
            with warnings.catch_warnings(action="ignore"):
                soup = BeautifulSoup(f"<body>{html}</body>", "lxml", huge_tree=True)
            self.notes += tidy(soup)
            written = self.convert_soup(soup)
        else:
            written = escaping.as_prose(" ".join(html.split()), starts_line=True, in_table=False)
        if _IN_SINGLE_DOLLARS.search(written):
            self.notes.append(_DOLLARS_NOTE)
        written = _HELD.sub(self._release, escaping.prose_without_jinja(_with_line_breaks(written)))
        if written.count(GAP) != text.source.count(GAP):
            raise NoEquivalent("one of its gaps is in text that is not shown")
        return VALUE_MARK.sub(self._value, written) if self._values else written

    def _value(self, mark: re.Match[str]) -> str:
        space = " " if mark.string.endswith("<", 0, mark.start()) else ""
        return f"{space}<< {self._values[int(mark[1])]} >>"

    def _hold(self, markdown: str) -> str:
        self._held.append(markdown)
        return f"\ufdd0{len(self._held) - 1}\ufdd1"

    def _release(self, mark: re.Match[str]) -> str:
        held, digit = self._held[int(mark[1])], mark[2]
        # Before a digit, a dollar would be a price's.
        return held + (f"&#{ord(digit)};" if digit and held.endswith("$") else digit)

    def process_text(self, el: NavigableString, parent_tags: Parents) -> str:
        text: str = super().process_text(el, parent_tags)  # type: ignore[misc]
        text = _NOT_TEXT.sub("", text)
        if "_noformat" in parent_tags:
            return text
        starts_line = not _beside(el, before=True).strip()
        return escaping.as_prose(text, starts_line=starts_line, in_table="table" in parent_tags)

    def escape(self, text: str, parent_tags: Parents) -> str:
        return text  # `process_text` does it, as it knows where the text stands.

    def convert_br(self, el: Tag, text: str, parent_tags: Parents) -> str:
        return (
            "\n" if "pre" in parent_tags else " " if {"_inline", "_noformat"} & parent_tags else f"{_BREAK}\n"
        )

    def convert_b(self, el: Tag, text: str, parent_tags: Parents) -> str:
        """Returns the text in stars, unless it stands where Markdown would print them."""
        stars, alike = ("**", _BOLD) if el.name in _BOLD else ("*", _ITALIC)
        inner = text.strip(f" \n\xa0{_BREAK}")
        if not inner or "\n" in inner or parent_tags & {"_noformat", *alike}:
            return text
        start, _, end = text.partition(inner)
        before, after = (_beside(el, before=True) + start)[-1:], (end + _beside(el, before=False))[:1]
        if before.strip(f' \t\n\xa0{_BREAK}("“„«') or (after.isalnum() and not inner[-1].isalpha()):
            return text
        return f"{start}{stars}{inner}{stars}{end}"

    convert_strong = convert_i = convert_em = convert_u = convert_ins = convert_b
    convert_var = convert_cite = convert_mark = convert_b

    def convert_del(self, el: Tag, text: str, parent_tags: Parents) -> str:
        return text

    convert_s = convert_del

    def convert_center(self, el: Tag, text: str, parent_tags: Parents) -> str:
        return f" {text.strip()} " if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"

    convert_dd = convert_dt = convert_figure = convert_summary = convert_center

    def convert_table(self, el: Tag, text: str, parent_tags: Parents) -> str:
        if "table" in parent_tags:
            return re.sub(r"(?<!\\)\|(?: ---)?|\n", " ", text)
        return f"\n\n{text.strip()}\n\n"

    def convert_tex(self, el: Tag, text: str, parent_tags: Parents) -> str:
        latex = latex_of(el) if el.name == "math" else el.get_text()
        return self._hold(escaping.as_math(latex, display=el.get("display") == "block"))

    convert_math = convert_tex

    def convert_script(self, el: Tag, text: str, parent_tags: Parents) -> str:
        kind = str(el.get("type"))
        return (
            self._hold(escaping.as_math(el.get_text(), display="display" in kind))
            if "math/tex" in kind
            else ""
        )

    def convert_sup(self, el: Tag, text: str, parent_tags: Parents) -> str:
        sign = "^" if el.name == "sup" else "_"
        if "_noformat" in parent_tags or GAP in text:
            return f"{sign}({text})"
        latex = _script(el)
        return self._hold(escaping.as_math(f"{sign}{{{latex}}}", display=False)) if latex else text

    convert_sub = convert_sup

    def convert_code(self, el: Tag, text: str, parent_tags: Parents) -> str:
        if "_noformat" in parent_tags or not text.strip():
            return text
        code = el.get_text().replace("\n", " ").strip()
        code = code.replace("|", r"\|") if "table" in parent_tags else code
        start, end = " " * text[0].isspace(), " " * text[-1].isspace()
        return start + self._hold(code_span(escaping.code_without_jinja(code))) + end

    convert_kbd = convert_samp = convert_tt = convert_code

    def convert_pre(self, el: Tag, text: str, parent_tags: Parents) -> str:
        if "_inline" in parent_tags:
            return self.convert_code(el, text, parent_tags)
        if not text.strip():
            return ""
        fence = fence_for(text)
        lines = (
            self._hold(escaping.code_without_jinja(line.rstrip())) for line in text.strip("\n").split("\n")
        )
        return f"\n\n{fence}\n" + "\n".join(lines) + f"\n{fence}\n\n"

    def convert_a(self, el: Tag, text: str, parent_tags: Parents) -> str:
        address = str(el.get("href", "")).strip()
        if found := find_file(address, self._available):
            name = stored_name(*found)
            self.files[name] = found[1]
            self.notes.append(f"it links to the file {name}, which students need apart from the paper")
        elif _WEB.match(address) and "_noformat" not in parent_tags and not el.find("img"):
            return _link(text, address)
        elif address and not address.startswith("#"):
            self.notes.append(f"its link to {address[:80]} is left out")
        return text

    def convert_img(self, el: Tag, text: str, parent_tags: Parents) -> str:
        address = str(el.get("src", "")).strip()
        if "equation_image" in el.get_attribute_list("class") or "/equation_images/" in address:
            in_address = unquote(unquote(address.partition("/equation_images/")[2].partition("?")[0]))
            return self._hold(
                escaping.as_math(str(el.get("data-equation-content") or in_address), display=False)
            )
        found = find_file(address, self._available)
        alt = " ".join(str(el.get("alt") or el.get("title") or (found[0] if found else "image")).split())
        if found and (image := printable(found[1])):
            return self._image(found[0], *image, alt, el.get("width"))
        what = found[0] if found else address[:120]
        why = "cannot be printed" if found else "is not in the export"
        self.notes.append(f'the image {what} {why}. Save it beside the question, and show it with image("…")')
        label = escaping.as_prose(f"[{alt}]", starts_line=False, in_table="table" in parent_tags)
        return _link(label, address) if _WEB.match(address) else label

    def convert_svg(self, el: Tag, text: str, parent_tags: Parents) -> str:
        self.notes.append(
            'its inline SVG drawing is left out. Save it as a file, and show it with image("…")'
        )
        return "[image]"

    def _image(self, name: str, content: bytes, suffix: str, alt: str, width: Any) -> str:
        path = stored_name(name, content, suffix)
        self.files[path] = content
        pixels = re.fullmatch(r"(\d{1,5})(?:px)?", str(width))
        size = f", width={min(max(int(pixels[1]) / _PIXELS_A_CM, 0.2), _WIDEST_CM):.1f}" if pixels else ""
        described = re.sub(r"[\\$`]", "", alt).replace('"', "'") or "image"
        return self._hold(f'<< image("{path}", alt="{described}"{size}) >>')


def _beside(element: PageElement, *, before: bool) -> str:
    """Returns the nearest text on the same line, before or after an element."""
    while element.parent is not None:
        for sibling in element.previous_siblings if before else element.next_siblings:
            if isinstance(sibling, Tag) and _BLOCKS.fullmatch(sibling.name):
                return ""
            if text := "x" if isinstance(sibling, Tag) and sibling.name == "img" else sibling.get_text():
                return text
        if _BLOCKS.fullmatch(element.parent.name):
            break
        element = element.parent
    return ""


def _script(element: Tag) -> str:
    """Returns the content of a <sup> or <sub> as LaTeX."""
    pieces = []
    for child in element.children:
        if not isinstance(child, Tag):
            text = child.get_text().strip()
            is_math = re.fullmatch(r"(?:[\d.+\-−*/()=, ]|[^\W\d_](?![^\W\d_]))*", text)
            pieces.append(text if is_math else rf"\text{{{latex_text(text)}}}")
        elif child.name in ("sup", "sub"):
            pieces.append(f"{'^' if child.name == 'sup' else '_'}{{{_script(child)}}}")
        else:
            pieces.append(child.get_text() if child.name == "tex" else _script(child))
    return "".join(pieces)


def _link(text: str, address: str) -> str:
    return f"[{text.strip()}]({quote(address, safe=':/?#@&=+,;%')})" if text.strip() else text


def _with_line_breaks(markdown: str) -> str:
    """Returns the text without stray spaces and blank lines. One <br> breaks a line, and two a paragraph."""
    lines = [re.sub(r"(?<=\S) {2,}", " ", line).rstrip(" \xa0") for line in markdown.split("\n")]
    bare = [line.removesuffix(_BREAK).rstrip(" \xa0") for line in lines]
    for index, line in enumerate(lines[:-1]):
        continues = bare[index + 1].strip(" >") and not re.match(r" *(?:-|\d+\.) ", bare[index + 1])
        if line.endswith(_BREAK) and bare[index].strip(" >") and continues:
            bare[index] += "\\"
    return re.sub(r"\n{3,}", "\n\n", "\n".join(bare)).replace(_BREAK, " ").strip()
