"""The gaps of Moodle's cloze questions, such as {2:NUMERICAL:=3.5:0.1#Right~%50%7}."""

import re
from dataclasses import replace
from html import unescape

from examgen.importing import items as i
from examgen.importing.items import Answer, NoEquivalent, Rich

_KIND = (
    r"(?P<number>NUMERICAL|NM)|(?P<cased>SHORTANSWER_C|SAC|MWC)|SHORTANSWER|SA|MW"
    r"|(?:(?P<one>MULTICHOICE|MC)|(?P<any>MULTIRESPONSE|MR))_?[VH]?(?P<shuffled>S)?"
)
_GAP = re.compile(rf"\{{(?P<weight>\d{{0,9}}):(?:{_KIND}):(?P<answers>(?>(?:\\\}}|[^}}])*))\}}?")
_LIKE_A_GAP = re.compile(rf"\{{[\d.,]*:(?:{_KIND}):")
_NOT_ESCAPED = r"(?<!\\)(?<!&)(?<!&amp;)"
_MARK = re.compile(r"=|%(-?\d+(?:[.,]\d*)?)%")


def read_gaps(text: Rich) -> tuple[Rich, list[i.Field]]:
    """Returns the text with a mark in place of each gap, and the gaps."""
    gaps = list(_GAP.finditer(text.source))
    i.refuse_many_gaps(len(gaps))
    fields = [_field(gap, text) for gap in gaps]
    rest = _GAP.sub(i.GAP, text.source)
    if broken := _LIKE_A_GAP.search(rest):
        raise NoEquivalent(f"the weight of its gap {broken[0]} is not a whole number")
    return replace(text, source=rest), fields


def _field(gap: re.Match[str], around: Rich) -> i.Field:
    if gap.end("answers") == gap.end():
        raise NoEquivalent("one of its gaps is never closed")
    written = [each for each in re.split(r"(?<!\\)~", gap["answers"]) if each.strip()]
    answers, points = [_answer(each, around) for each in written], int(gap["weight"] or 1)
    if gap["number"]:
        return i.Numbers([_with_tolerance(each) for each in answers], points=points)
    if gap["any"]:
        answers = _as_ticks(answers, has_percentages=any(each.startswith("%") for each in written))
    if gap["one"] or gap["any"]:
        return i.Options(answers, bool(gap["one"]), bool(gap["shuffled"]), points=points)
    return i.Words(answers, minds_case=bool(gap["cased"]), points=points)


def _answer(written: str, around: Rich) -> Answer:
    mark = _MARK.match(written)
    share = 0 if not mark else i.share(mark[1]) if mark[1] else 1
    text, *feedback = re.split(f"{_NOT_ESCAPED}#", written[mark.end() if mark else 0 :], maxsplit=1)

    def decoded(source: str) -> Rich:
        return Rich(unescape(source).replace(r"\}", "}").replace(r"\#", "#").strip(), "html", around.files)

    return Answer(decoded(text), share, decoded("".join(feedback)))


def _with_tolerance(answer: Answer) -> Answer:
    """Splits `3.5:0.1`. In a gap, a comma is always a decimal one."""
    value, _, tolerance = answer.text.source.replace(",", ".").partition(":")
    return replace(answer, text=Rich(value), tolerance=abs(i.number(tolerance or "0", "tolerance")))


def _as_ticks(answers: list[Answer], *, has_percentages: bool) -> list[Answer]:
    """Scales the right ticks to a total of 1. Without percentages, a wrong tick cancels a right one."""
    total = sum(each.share for each in answers if each.share > 0) or 1

    def scaled(share: float) -> float:
        return share / total if share > 0 else share if has_percentages else -1 / total

    return [replace(each, share=scaled(each.share)) for each in answers]
