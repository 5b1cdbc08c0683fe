"""The one Markdown parser. Every format is written from the tree that it gives."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, cast

from examgen.errors import ExamgenError
from examgen.text import nodes as n
from examgen.text.emphasis import emphasis
from examgen.text.markdown_tables import refuse_surplus_cells, table
from examgen.text.math.mathml import FormulaError, is_command, to_mathml
from examgen.text.math.spans import ends_in_lone_backslash, math_and_code, passages

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# While the Markdown is read, each formula is one private-use character. So its `|`, `*` and `_` mean nothing,
# and texts that differ only in their formulas are read once. For that gain most numbers are replaced too.
_FIRST_MARK, _FIRST_NUMBER = 0xF0000, 0x100000
_NUMBER = re.compile(r" (?<=[^\W_] |[|,:] )(−?[0-9]+(?:[.,][0-9]+)?)(?![\w(])")
_MARK = re.compile("([\U000f0000-\U000ffffd])")
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\U000f0000-\U0010ffff]"
)
_LINK_SCHEMES = ("http://", "https://", "mailto:")
_FIGURE = "figure:"


def parse(text: str) -> n.Blocks:
    return tuple(block for passage in passages(text) for block in parse_passage(passage))


@lru_cache(maxsize=2048)
def parse_passage(text: str) -> n.Blocks:
    """Parses one of a text's `passages`. Many are the same in every draw, hence the cache."""
    builder = _Builder(text)
    return builder.blocks(iter(_tokens(builder.skeleton, inline=False)))


@lru_cache(maxsize=2048)
def parse_inline(text: str) -> n.Inlines:
    """Reads one line of prose, in which `- 3` or `1.` starts no list and `$$` is ordinary math."""
    builder = _Builder(text.strip())
    return builder.line(_tokens(builder.skeleton, inline=True)[0])


def parse_option(text: str) -> n.Blocks:
    """Reads an option: as one line of prose, unless it holds a listing, a table or several paragraphs."""
    if "\n" in text.strip():
        blocks = parse(text)
        if len(blocks) > 1 or isinstance(blocks[0], (n.Listing, n.Table)):
            return blocks
    return (n.Paragraph(parse_inline(text)),)


def validate(text: str) -> None:
    """Raises an error if some format could not print the text. Bad LaTeX raises a `FormulaError`."""
    for node in n.walk(parse(text)):
        if isinstance(node, (n.Math, n.DisplayMath)):
            to_mathml(node.latex, display=isinstance(node, n.DisplayMath))


def plain_text(nodes: tuple[n.Node, ...]) -> str:
    """Returns the tree as unformatted text, with formulas in Unicode and a line for each block."""
    return "".join(map(_plain, nodes)).strip()


def _plain(node: n.Node) -> str:
    from examgen.text.math.unicode import to_unicode

    match node:
        case n.Text(text) | n.Code(text):
            return text
        case n.Math(latex):
            return to_unicode(latex)
        case n.DisplayMath(latex):
            return to_unicode(latex) + "\n"
        case n.Listing(text):
            return text + "\n"
        case n.Picture(_, alt):
            return f"[{alt}] "
        case n.Table(_, header, rows):
            lines = (" | ".join(plain_text(cell.children) for cell in row) for row in (header, *rows) if row)
            return "\n".join(lines) + "\n"
        case n.ItemList(items, start):
            marks = ("-" if start is None else f"{start + index}." for index in range(len(items)))
            return "".join(f"{mark} {plain_text(item)}\n" for mark, item in zip(marks, items, strict=True))
        case n.Emphasis(children) | n.Strong(children) | n.Link(_, children):
            return "".join(map(_plain, children))
    return plain_text(n.children(node)) + "\n"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("reference")
    parser.inline.ruler.at("emphasis", emphasis)
    return parser


@lru_cache(maxsize=1024)
def _tokens(skeleton: str, *, inline: bool) -> list["Token"]:
    tokens = _parser().parseInline(skeleton) if inline else _parser().parse(skeleton)
    if any(token.level >= _parser().options["maxNesting"] - 1 for token in tokens):
        raise ExamgenError("lists or quotes are nested too deeply", "Use at most eight levels.")
    refuse_surplus_cells(tokens, skeleton)
    return tokens


class _Builder:
    def __init__(self, text: str) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        _refuse_unprintable(text)
        self.formulas: list[re.Match[str]] = []
        kept, position = [], 0
        for piece in math_and_code(text):
            if piece.lastgroup in ("inline", "display"):
                kept += [text[position : piece.start()], chr(_FIRST_MARK + len(self.formulas))]
                position = piece.end()
                self.formulas.append(piece)
            elif piece.lastgroup == "unclosed":
                raise FormulaError("$$ is never closed", r"For a dollar sign, write \$.", _line_of(piece))
            elif piece.lastgroup == "command" and is_command(piece["command"]):
                fix = (
                    r"Put formulas between $ signs, and use Markdown for the rest. For a backslash, write \\."
                )
                raise FormulaError(f"{piece[0]} is outside math", fix, _line_of(piece))
        self.numbers: dict[int, str] = {}
        self.skeleton = _NUMBER.sub(self._mark_number, "".join(kept) + text[position:], count=0xFFF0)

    def _mark_number(self, number: re.Match[str]) -> str:
        mark = _FIRST_NUMBER + len(self.numbers)
        self.numbers[mark] = number[1]
        return f" {chr(mark)}"

    def blocks(self, tokens: Iterator["Token"]) -> n.Blocks:
        """Reads up to the token that closes the enclosing block."""
        found: list[n.Block] = []
        for token in tokens:
            match token.type:
                case "paragraph_open":
                    found += _paragraphs(self._spans(iter(next(tokens).children or ()), display=True))
                    next(tokens)
                case "heading_open":
                    found.append(n.Heading(int(token.tag[1]), self.line(next(tokens))))
                    next(tokens)
                case "blockquote_open":
                    found.append(n.Quote(self.blocks(tokens)))
                case "bullet_list_open" | "ordered_list_open":
                    items = []
                    while next(tokens).type == "list_item_open":
                        items.append(self.blocks(tokens))
                    start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                    found.append(n.ItemList(tuple(items), start))
                case "code_block" if _MARK.fullmatch(token.content.strip()):
                    found += _paragraphs(self._text(token.content.strip(), display=True))
                case "fence" | "code_block":
                    language = re.match(r"[\w+#-]*", token.info.strip(), re.ASCII)
                    found.append(
                        n.Listing(self._as_typed(token.content).rstrip("\n"), language[0] if language else "")
                    )
                case "hr":
                    found.append(n.Rule())
                case "table_open":
                    found.append(table(tokens, self.line))
                case _:
                    break
        return tuple(found)

    def line(self, token: "Token") -> n.Inlines:
        return self._inlines(iter(token.children or ()))

    def _inlines(self, tokens: Iterator["Token"]) -> n.Inlines:
        return cast(n.Inlines, tuple(self._spans(tokens, display=False)))

    def _spans(self, tokens: Iterator["Token"], *, display: bool) -> list[n.Inline | n.DisplayMath]:
        found: list[n.Inline | n.DisplayMath] = []
        for token in tokens:
            match token.type:
                case "text" | "text_special" | "softbreak":
                    text = " " if token.type == "softbreak" else self._with_numbers(token.content)
                    if found and isinstance(last := found[-1], n.Text):
                        found.pop()
                        text = last.text + text
                    found += self._text(text, display=display)
                case "hardbreak":
                    found.append(n.LineBreak())
                case "code_inline":
                    found.append(n.Code(self._as_typed(token.content)))
                case "em_open":
                    found.append(n.Emphasis(self._inlines(tokens)))
                case "strong_open":
                    found.append(n.Strong(self._inlines(tokens)))
                case "link_open":
                    found.append(n.Link(_address(token), self._inlines(tokens)))
                case "image":
                    found.append(n.Picture(_figure_name(token), plain_text(self.line(token))))
                case _:
                    break
        return found

    def _text(self, text: str, *, display: bool) -> list[n.Inline | n.DisplayMath]:
        found: list[n.Inline | n.DisplayMath] = []
        for index, part in enumerate(_MARK.split(text)):
            if index % 2:
                formula = self.formulas[ord(part) - _FIRST_MARK]
                found.append((n.DisplayMath if display and formula["display"] else n.Math)(_latex(formula)))
            elif part:
                found.append(n.Text(part))
        return found

    def _as_typed(self, text: str) -> str:
        """Returns the text with its formulas and numbers put back, for code."""
        return _MARK.sub(lambda mark: self.formulas[ord(mark[0]) - _FIRST_MARK][0], self._with_numbers(text))

    def _with_numbers(self, text: str) -> str:
        return text.translate(self.numbers) if self.numbers else text


def _refuse_unprintable(text: str) -> None:
    if "&#" in text:  # No named entity is unprintable.
        from markdown_it.common.utils import unescapeAll

        text = unescapeAll(text)
    if found := _UNPRINTABLE.search(text):
        raise ExamgenError(
            f"the text holds the unprintable character U+{ord(found[0]):04X}",
            r"Remove it. In YAML, double quotes turn LaTeX such as \beta into one: use single quotes.",
        )


def _line_of(piece: re.Match[str]) -> str:
    return piece.string[piece.start() :].partition("\n")[0]


def _latex(formula: re.Match[str]) -> str:
    latex = formula["display"] or formula["inline"]
    if "\n" in latex and formula.string[: formula.start()].rpartition("\n")[2].lstrip().startswith(">"):
        latex = re.sub(r"\n[ \t>]*>", "\n", latex)
    stripped = latex.strip()
    # A backslash before a space is a command, which keeps its space.
    return stripped + (" " if ends_in_lone_backslash(stripped) else "")


def _paragraphs(spans: Sequence[n.Inline | n.DisplayMath]) -> Iterator[n.Block]:
    """Yields the spans as paragraphs, with display math and figures as blocks between them."""
    for _, group in groupby(spans, lambda span: isinstance(span, (n.DisplayMath, n.Picture))):
        run: list[n.Inline] = []
        for span in group:
            if isinstance(span, (n.DisplayMath, n.Picture)):
                yield span
            else:
                run.append(span)
        if run and isinstance(first := run[0], n.Text):
            run[0] = n.Text(first.text.lstrip(" "))
        if run and isinstance(last := run[-1], n.Text):
            run[-1] = n.Text(last.text.rstrip(" "))
        if run := [span for span in run if not isinstance(span, n.Text) or span.text]:
            yield n.Paragraph(tuple(run))


def _address(link: "Token") -> str:
    url = str(link.attrs["href"])
    if not url.lower().startswith(_LINK_SCHEMES):
        raise ExamgenError(
            f"the link to '{url}' is not a web or e-mail address",
            r"Start it with https:// or mailto:. If [...](...) is no link, write \[ for its bracket.",
        )
    return url


def _figure_name(image: "Token") -> str:
    source = str(image.attrs["src"])
    if not source.startswith(_FIGURE):
        raise ExamgenError(
            f"Markdown cannot show the image '{source}'",
            'Put the file beside the question, and show it with << image("file") >>.',
        )
    return source.removeprefix(_FIGURE)


def fence_for(code: str, least: int = 3) -> str:
    """Returns a run of backticks that is longer than any in the code."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def code_span(code: str) -> str:
    """Returns Markdown that shows the text as code, whatever backticks it holds."""
    ticks, space = fence_for(code, 1), " " * ("`" in code)
    return f"{ticks}{space}{code}{space}{ticks}"
