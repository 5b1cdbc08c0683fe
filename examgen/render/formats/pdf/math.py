"""MathML as Typst math. Anything unknown is an error, never a wrong formula."""

import re
from collections.abc import Callable, Iterable, Sequence
from xml.etree.ElementTree import Element

from examgen.errors import ExamgenError
from examgen.render.formats.pdf.math_tables import matrix
from examgen.render.shared.environment import typst_literal

GLUED = "data-glued"
"""Marks an operator after which a line must not break, and names the space around it."""

_UNSEEN = {"\u2061", "\u2062", "\u2063", "\u2064"}
_FENCES = set("()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧/\\↑↓⟮⟯\u2063")
_PRIMES = {"′": 1, "″": 2, "‴": 3, "⁗": 4}
_ACCENTS = {
    "ˆ": "\u0302", "\u0302": "\u0302", "˜": "\u0303", "~": "\u0303", "\u0303": "\u0303", "¯": "\u0304",
    "˘": "\u0306", "˙": "\u0307", "¨": "\u0308", "˚": "\u030a", "ˇ": "\u030c", "´": "\u0301", "`": "\u0300",
    "\u20d7": "\u20d7", "→": "\u20d7", "←": "\u20d6", "↔": "\u20e1", "\u20db": "\u20db", "\u20dc": "\u20dc",
}  # fmt: skip
_LINES = {
    "\u0332": "line",
    "⏞": "brace",
    "⏟": "brace",
    "⎴": "bracket",
    "⎵": "bracket",
    "⏜": "paren",
    "⏝": "paren",
}
_TEXT_STYLES = {"b": 'weight:"bold"', "i": 'style:"italic"', "em": 'style:"italic"'}
_STRIKES = {
    "box": "boxed({})",
    "updiagonalstrike": "cancel({})",
    "downdiagonalstrike": "cancel({},inverted:#true)",
    "updiagonalstrike downdiagonalstrike": "cancel({},cross:#true)",
}
_LENGTH = re.compile(r"-?[\d.]+(?:em|pt|cm|mm|in)")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_NOTHING = '""'


def typst_math(math: Element) -> str:
    """Returns the inside of a Typst equation."""
    if len(math) == 1 and math[0].tag == "mtable":
        return matrix(math[0], _row, alone=math.get("display") == "block")
    return _row(math)


def _row(nodes: Element | Sequence[Element]) -> str:
    return _joined(map(_node, nodes))


def _joined(pieces: Iterable[str]) -> str:
    """Joins pieces, with a comment between those that would run together: a space would show."""
    source = ""
    for piece in pieces:
        source += "/**/" + piece if source[-1:].isalnum() and piece[:1].isalnum() else piece
    return source or _NOTHING


def _node(node: Element) -> str:
    if node.tag not in _WRITERS:
        raise _unsupported(f"<{node.tag}>")
    source = _WRITERS[node.tag](node)
    if not node.attrib or node.tag == "mtable":
        return source
    if (level := node.get("scriptlevel", "0")) != "0":
        source = f"{'script' if level == '1' else 'sscript'}({source},cramped:#false)"
    elif display := node.get("displaystyle"):
        source = f"{'display' if display == 'true' else 'inline'}({source})"
    if color := re.search(r"(?<!-)color:\s*(#[0-9A-Fa-f]{6})", node.get("style", "")):
        source = f'tinted(#"{color[1]}",{source})'
    return source


def _argument(node: Element) -> str:
    return _node(node) or _NOTHING


def _unsupported(what: str) -> ExamgenError:
    return ExamgenError(f"{what} cannot be typeset in a PDF")


def _sign(text: str) -> str:
    if len(text) != 1 or text.isspace():
        return typst_literal(text)
    return text if text.isalnum() else "\\" + text


def _identifier(node: Element) -> str:
    text = (node.text or "").replace("\ufe00", "")
    if text.endswith("\ufe01"):
        return f"#symbol({typst_literal(text)})/**/" if len(text) == 2 else _sign(text)
    if node.get("mathvariant") == "normal" and (text.isascii() or text.islower()):
        return f"upright({_sign(text)})"
    return _sign(text) if text.isalnum() or len(text) != 1 else f'class("normal",{_sign(text)})'


def _number(node: Element) -> str:
    text = node.text or ""
    return text if _NUMBER.fullmatch(text) else typst_literal(text)


def _operator(node: Element) -> str:
    text = node.text or ""
    left, right = node.get("lspace"), node.get("rspace")
    if text in _UNSEEN:
        return "thin" if left == "0.1667em" else ""
    sign = _sign(text)
    if len(text) > 1 and text.isalpha():  # Within a table, math-core writes a function's name this way.
        return f"op({sign})" if left != "0.2222em" else f'class("binary",{sign})'
    if space := node.get(GLUED):
        return f'{space}/**/class("normal",{sign}){space}'
    if size := node.get("minsize"):
        kind = "opening" if text in "([{⟨⌊⌈" else "closing" if text in ")]}⟩⌋⌉" else "normal"
        return f'class("{kind}",big(#{_length(size)},{sign}))'
    if text == "." and right == "0.1667em":  # The middle one of three dots.
        return f"thin/**/{sign}/**/thin"
    if text == "." or (text == "," and right == "0") or (left == right == "0" and text not in "=<>∑∏∫()[]{}"):
        return f'class("normal",{sign})'
    if len(text) > 1 and text.endswith("\u0338"):
        return f'class("relation",negated({_sign(text[:-1])}))'
    if left == right == "0.2222em":
        return f'class("binary",{sign})'
    return f'class("relation",{sign})' if "0.2778em" in (left, right) else sign


def _text(node: Element) -> str:
    if not len(node):
        return typst_literal((node.text or "").replace("\u00a0", " "))
    content = typst_literal("".join(node.itertext()).replace("\u00a0", " "))
    for inner in node.iter():
        if inner.tag in _TEXT_STYLES:
            content = f"text({_TEXT_STYLES[inner.tag]},{content})"
        elif inner.tag == "code":
            content = f"mono-text({content})"
        elif "small-caps" in inner.get("style", ""):
            content = f"smallcaps({content})"
        elif "sans-serif" in inner.get("class", "") and len(node) == 1 and not len(inner):
            return f"sans({content})"
        elif inner is not node and "serif" not in inner.get("class", ""):
            raise _unsupported("this style of text")
    return f"#prose({content})/**/"


def _length(text: str) -> str:
    if text.endswith("ex"):
        return f"({float(text[:-2]) * 0.431}em)"
    if text != "0" and not _LENGTH.fullmatch(text):
        raise _unsupported(f"the length {text}")
    return "(0em)" if text == "0" else f"({text})"


def _space(node: Element) -> str:
    back = re.search(r"margin-left:\s*([^;]+)", node.get("style", ""))
    width = back[1] if back else node.get("width")
    return f"#h{_length(width)}/**/" if width else ""


def _is_fence(node: Element) -> bool:
    return node.tag == "mo" and node.text in _FENCES and not {"stretchy", "minsize"} & node.attrib.keys()


def _group(node: Element) -> str:
    if len(node) < 2 or not (_is_fence(node[0]) and _is_fence(node[-1])) or node[0].text == "/":
        return _row(node) if len(node) else ""
    first, *inside, last = node
    pieces = [
        f"mid({_sign(each.text or '')})"
        if each.get("stretchy") == "true" and "minsize" not in each.attrib
        else _node(each)
        for each in inside
    ]
    if len(inside) == 1 and inside[0].tag == "mtable" and "scriptlevel" in inside[0].attrib:
        pieces = ["#h(0.12em)/**/", *pieces, "#h(0.12em)/**/"]
    pieces = [_fence(first, "opening", "([{"), *pieces, _fence(last, "closing", ")]}")]
    return f"lr({_joined(pieces)})"


def _fence(node: Element, kind: str, usual: str) -> str:
    text = node.text or ""
    if text in _UNSEEN:
        return ""
    return _sign(text) if text in usual else f'class("{kind}",{_sign(text)})'


def _fraction(node: Element) -> str:
    top, bottom = map(_argument, node)
    return f"{'atop' if node.get('linethickness') == '0' else 'frac'}({top},{bottom})"


def _scripts(node: Element) -> str:
    base, *scripts = node
    places = {"msub": "b", "msup": "t", "msubsup": "bt"}[node.tag]
    source = _argument(base)
    if base.tag == "mo" and base.text not in _FENCES:
        source = f"scripts({source})"
    return _attach(source, places, scripts)


def _attach(base: str, places: Sequence[str], scripts: Sequence[Element]) -> str:
    return f"attach({base},{','.join(map(_script, places, scripts))})"


def _script(place: str, node: Element) -> str:
    if place == "t":
        signs = [each.text or "" for each in (node if node.tag == "mrow" else [node])]
        if signs and all(sign in _PRIMES for sign in signs):
            return f"tr:primes(#{sum(_PRIMES[sign] for sign in signs)})"
    return f"{place}:{_argument(node)}"


def _limits(node: Element) -> str:
    base, *scripts = node
    source = _argument(base)
    if node.get("accent") or node.get("accentunder"):
        return _accent(source, scripts[0], over=node.tag == "mover")
    places = {"munder": "b", "mover": "t", "munderover": "bt"}[node.tag]
    if base.tag == "mo" and any(_is_arrow_label(script) for script in scripts):
        labels = [script[0] if _is_arrow_label(script) else script for script in scripts]
        return _attach(f'limits(stretch(class("normal",{_sign(base.text or "")})))', places, labels)
    moves = base.tag == "mo" and (base.text or "") in "∑∏∐⋃⋂⋁⋀⨁⨂⨀" and "movablelimits" not in base.attrib
    return _attach(source if moves else f"limits({source})", places, scripts)


def _is_arrow_label(node: Element) -> bool:
    """Returns whether the node is an arrow's label, which math-core stacks on a wide space."""
    return node.tag in ("mover", "munder") and node[1].tag == "mspace"


def _accent(base: str, accent: Element, *, over: bool) -> str:
    sign = accent.text or ""
    if sign in _LINES:
        return f"{'over' if over else 'under'}{_LINES[sign]}({base})"
    if not over and sign in "←→↔~":
        return f"attach(limits({base}),b:stretch({_sign(sign)}))"
    if not over or sign not in _ACCENTS:
        raise _unsupported(f"the accent {sign}")
    fixed = ",size:#0%" if accent.get("stretchy") == "false" else ""
    return f'accent({base},#"{_ACCENTS[sign]}"{fixed})'


def _prescripts(node: Element) -> str:
    base, *scripts = node
    split = [script.tag for script in scripts].index("mprescripts")
    places = ["br", "tr", "bl", "tl"] if split else ["bl", "tl"]
    return _attach(_argument(base), places, scripts[:split] + scripts[split + 1 :])


def _padded(node: Element) -> str:
    if len(node) == 1 and node[0].tag == "mphantom" and "0" in (node.get("width"), node.get("height")):
        return f"{'strut' if node.get('width') == '0' else 'flat'}({_row(node[0])})"
    if node.attrib.keys() - {"style"}:
        raise _unsupported("this kind of box")
    pad = dict(re.findall(r"padding-(left|right):\s*([^;]+)", node.get("style", "")))
    left, right = (
        f"#h{_length(pad[side])}/**/" if pad.get(side, "0") != "0" else "" for side in ("left", "right")
    )
    return f'{left}class("normal",{_row(node)}){right}'


def _enclosed(node: Element) -> str:
    notation = node.get("notation", "")
    if notation not in _STRIKES:
        raise _unsupported(notation)
    return _STRIKES[notation].format(_row(node))


_WRITERS: dict[str, Callable[[Element], str]] = {
    "mi": _identifier,
    "mn": _number,
    "mo": _operator,
    "mtext": _text,
    "mspace": _space,
    "mrow": _group,
    "mfrac": _fraction,
    "msqrt": lambda node: f"sqrt({_row(node)})",
    "mroot": lambda node: f"root({_argument(node[1])},{_argument(node[0])})",
    **dict.fromkeys(("msub", "msup", "msubsup"), _scripts),
    **dict.fromkeys(("munder", "mover", "munderover"), _limits),
    "mmultiscripts": _prescripts,
    "mphantom": lambda node: f"unseen({_row(node)})",
    "mpadded": _padded,
    "menclose": _enclosed,
    "mtable": lambda node: matrix(node, _row, alone=False),
}
