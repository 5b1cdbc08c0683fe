"""GIFT, Moodle's format for typing questions as plain text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from examgen.importing import items as i
from examgen.importing.items import Answer, Item, NoEquivalent, Rich
from examgen.importing.readers.categories import category

# While a question is split up, each escaped sign is a character that Unicode never assigns.
_HIDDEN = {sign: chr(0xFDE0 + index) for index, sign in enumerate("\\:#={}~n")}
_SHOWN = {ord(hidden): "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()}
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
# A typed \neq or \nabla is LaTeX, and no line break. An export doubles its backslash.
_LATEX_WITH_N = re.compile(r"\\\(.{0,2000}?\\\)|\$\$.{0,2000}?\$\$|\\\[.{0,2000}?\\\]", re.DOTALL)
_COMMAND_WITH_N = re.compile(r"(?<!\\)\\(?=n(?:u|abla|e[gq]?|i|ot(?:in)?|mid|[lg]eq)(?![a-zA-Z]))")
_FORMAT = re.compile(r"\[(html|markdown|plain|moodle)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_TAG = re.compile(r"\[(?:id|tag):((?:\\\]|[^\]]){1,255})\]")
_CLAIMS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def read(text: str) -> Iterator[Item]:
    group = i.Group()
    for block in re.split(r"\n\s*\n", text):
        lines = [line.strip() for line in block.split("\n")]
        comments = [line for line in lines if line.startswith("//")]
        lines = [line for line in lines if line and not line.startswith("//")]
        if lines and lines[0].startswith("$CATEGORY:"):
            group = category(_hide_escapes(lines.pop(0)).removeprefix("$CATEGORY:").translate(_SHOWN))
        if lines:
            item = Item("", group, tags=_TAG.findall("\n".join(comments)))
            with item.reading():
                i.refuse_long(block)
                _read_question(_hide_escapes("\n".join(lines)), item)
            yield item


def _hide_escapes(text: str) -> str:
    text = _LATEX_WITH_N.sub(lambda formula: _COMMAND_WITH_N.sub(r"\\\\", formula[0]), text)
    return _ESCAPE.sub(lambda escape: _HIDDEN[escape[1]], text)


def _rich(text: str, usual_format: str) -> Rich:
    named = _FORMAT.match(text := text.strip())
    return Rich(
        text[named.end() if named else 0 :].translate(_SHOWN).strip(), named[1] if named else usual_format
    )


def _read_question(text: str, item: Item) -> None:
    if name := re.match(r"::(.*?)::", text, re.DOTALL):
        item.name, text = name[1].translate(_SHOWN).strip(), text[name.end() :].strip()
    before, opening, rest = text.partition("{")
    answers, closing, after = rest.partition("}")
    item.text = _rich(before + (i.GAP + after if after else ""), "moodle")
    if not opening and "}" not in before:
        raise NoEquivalent("it has no answers in { }, so it asks nothing")
    if not closing or re.search("[{}]", before + answers + after):
        raise NoEquivalent(
            r"it must have one pair of braces. Write other braces as \{ and \}, "
            "and put a blank line between questions but none within one"
        )
    if "####" in answers:
        answers, _, general = answers.rpartition("####")
        item.feedback.append(("", _rich(general, item.text.format)))
    item.fields = [_field(answers.strip(), item)]


def _field(answers: str, item: Item) -> i.Field:
    format = item.text.format
    if not answers:
        return i.Essay()
    if answers.startswith(">"):
        raise NoEquivalent("Moodle's type 'ordering' has no equivalent")
    if answers.startswith("#"):
        return _numbers(answers[1:], format)
    if re.match(r"\d*:[A-Z_]+:", answers):
        raise NoEquivalent("GIFT has no cloze gaps; export it as Moodle XML")
    if "~" in answers:
        return _options(answers, format)
    if "=" in answers and "->" in answers:
        return i.Pairs([_pair(each, format) for each in _split(answers)])
    claim, *feedback = answers.split("#", 2)
    if (is_true := _CLAIMS.get(claim.strip().upper())) is not None:
        labelled = zip((i.IF_WRONG, i.IF_RIGHT), feedback, strict=False)
        item.feedback += [(label, _rich(text, format)) for label, text in labelled]
        return i.Claim(is_true)
    return i.Words([_answer(each, 1, format) for each in _split(answers)])


def _split(answers: str) -> list[str]:
    return [each for each in answers.split("=") if each.strip()]


def _answer(written: str, usual_share: float, format: str) -> Answer:
    weight = _WEIGHT.match(written)
    text, _, feedback = written[weight.end() if weight else 0 :].partition("#")
    return Answer(_rich(text, format), i.share(weight[1]) if weight else usual_share, _rich(feedback, format))


def _options(answers: str, format: str) -> i.Options:
    written = [each for each in re.split("(?=[~=])", answers) if each.strip("~= \n")]
    keys = [key for key in re.finditer("=", answers) if key.start()]
    in_lines = bool(re.search(r"\n[~=]", answers))
    # Moodle starts a right answer at every =, which makes nonsense of a typed `~x = 2`.
    if answers.count("=") > 1 and any(_is_within_an_answer(key, in_lines=in_lines) for key in keys):
        raise NoEquivalent(r"an = within an option or its feedback makes the key unclear. Write it as \=")
    options = [_answer(each.removeprefix("~").removeprefix("="), each[0] == "=", format) for each in written]
    return i.Options(options, single="=" in answers)


def _is_within_an_answer(sign: re.Match[str], *, in_lines: bool) -> bool:
    before, after = sign.string[sign.start() - 1], sign.string[sign.end() : sign.end() + 1]
    return before != "\n" if in_lines else before.isspace() == after.isspace()


def _pair(written: str, format: str) -> tuple[Rich, Rich]:
    left, arrow, right = written.partition("->")
    if not arrow:
        raise NoEquivalent("one of its pairs has no ->")
    return _rich(left, format), _rich(right, "html")


def _numbers(answers: str, format: str) -> i.Numbers:
    answers, has_rest, rest = answers.partition("~")
    found = [_with_tolerance(_answer(each, 1, format)) for each in _split(answers)]
    if has_rest:
        found.append(replace(_answer(rest, 0, format), text=Rich("*"), share=0))
    return i.Numbers(found)


def _with_tolerance(answer: Answer) -> Answer:
    """Splits `3.5:0.1`, or the range `3.4..3.6`."""
    low, dots, high = answer.text.source.partition("..")
    if dots:
        middle, tolerance = i.between(i.number(low, "answer"), i.number(high, "answer"))
        return replace(answer, text=middle, tolerance=tolerance)
    value, _, margin = low.partition(":")
    tolerance = abs(i.number(margin, "tolerance")) if margin.strip() else Decimal(0)
    return replace(answer, text=Rich(value.strip()), tolerance=tolerance)
