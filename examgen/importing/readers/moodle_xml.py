"""Moodle XML."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import replace
from html import escape
from xml.etree.ElementTree import Element

from examgen.importing import items as i
from examgen.importing.items import Answer, Item, NoEquivalent, Rich
from examgen.importing.readers.calculated import Table
from examgen.importing.readers.categories import category
from examgen.importing.readers.cloze import read_gaps
from examgen.importing.readers.xml_files import text_at

_FORMATS = {"html": "html", "markdown": "markdown", "plain_text": "plain", "moodle_auto_format": "moodle"}
_FEEDBACK = {
    "generalfeedback": "",
    "correctfeedback": i.IF_RIGHT,
    "partiallycorrectfeedback": i.IF_PARTLY_RIGHT,
    "incorrectfeedback": i.IF_WRONG,
    "hint": "Hint",
}
_STOCK_FEEDBACK = re.compile(r"(?:<p>)?Your answer is (?:correct|partially correct|incorrect)\.(?:</p>)?")
_VALUE = re.compile(r"\{=(?P<formula>(?>(?:[^{}]|\{[^{}]*\})*))\}|\{(?P<variable>[^{}]+)\}")
_RELATIVE, _ABSOLUTE = "1", "2"
_NUMBERED_GAP = re.compile(r"\[\[(\d{1,4})\]\]")


def read(root: Element) -> Iterator[Item]:
    group = i.Group()
    for question in root.iterfind("question"):
        kind = question.get("type", "")
        if kind == "category":
            group = category(text_at(question, "category/text") or text_at(question, "category"))
            continue
        item = Item(text_at(question, "name/text"), group)
        with item.reading():
            _read_question(question, kind, item)
        yield item


def _read_question(question: Element, kind: str, item: Item) -> None:
    item.text = _rich(question.find("questiontext"), "moodle")
    if kind == "description":
        raise NoEquivalent("it is a description, which asks nothing")
    if kind not in _READERS:
        raise NoEquivalent(f"Moodle's type '{kind}' has no equivalent")
    if image := text_at(question, "image"):
        # Moodle 1.9 kept one image beside the text.
        shown = f'<img src="data:;base64,{text_at(question, "image_base64")}" title="{escape(image)}">'
        item.below_text = Rich(shown)
    for tag, label in _FEEDBACK.items():
        texts = (_rich(each, item.text.format) for each in question.iterfind(tag))
        item.feedback += [(label, text) for text in texts if not _STOCK_FEEDBACK.fullmatch(text.source)]
    item.tags = [text_at(tag, "text") for tag in question.iterfind("tags/tag")]
    item.tags += filter(None, [text_at(question, "idnumber")])
    item.fields = _READERS[kind](question, item)
    if _READERS[kind] is not _cloze:
        points = float(i.number(text_at(question, "defaultgrade", "1"), "default mark").copy_abs())
        for each in item.fields:
            each.points = points / len(item.fields)


def _rich(element: Element | None, usual_format: str) -> Rich:
    if element is None:
        return Rich()
    if element.find("text/*") is not None:
        raise NoEquivalent("its HTML is neither escaped nor in a CDATA section")
    try:
        files = {
            (file.get("path", "/") + file.get("name", "")).lstrip("/"): b64decode(file.text or "")
            for file in element.iterfind("file")
        }
    except ValueError:
        raise NoEquivalent("one of its files is damaged") from None
    return Rich(text_at(element, "text"), _FORMATS.get(element.get("format", ""), usual_format), files)


def _is_on(question: Element, tag: str, *, default: bool) -> bool:
    value = question.findtext(tag)
    return default if value is None else value.strip() not in ("false", "0", "")


def _answers(question: Element, item: Item) -> list[Answer]:
    return [
        Answer(
            _rich(each, item.text.format),
            i.share(each.get("fraction") or "0"),
            _rich(each.find("feedback"), item.text.format),
            abs(i.number(text_at(each, "tolerance", "0"), "tolerance")),
        )
        for each in question.iterfind("answer")
    ]


def _options(question: Element, item: Item) -> list[i.Field]:
    answers = [each for each in _answers(question, item) if each.text.source]
    single, shuffle = (_is_on(question, tag, default=True) for tag in ("single", "shuffleanswers"))
    return [i.Options(answers, single, shuffle)]


def _claim(question: Element, item: Item) -> list[i.Field]:
    answers = _answers(question, item)
    keys = [each.text.source.lower() for each in answers if each.share == 1]
    if keys not in (["true"], ["false"]):
        raise NoEquivalent("it does not give full marks to exactly one of 'true' and 'false'")
    item.feedback += [(i.IF_RIGHT if each.share == 1 else i.IF_WRONG, each.feedback) for each in answers]
    return [i.Claim(keys == ["true"])]


def _note_unit(question: Element, item: Item) -> None:
    if unit := text_at(question, "units/unit/unit_name"):
        item.below_text = Rich(f"({unit})", "plain")
        item.notes.append(f"students give only the number, in {unit}; units are not marked")


def _numbers(question: Element, item: Item) -> list[i.Field]:
    _note_unit(question, item)
    return [i.Numbers(_answers(question, item))]


def _calculated(question: Element, item: Item) -> list[i.Field]:
    _note_unit(question, item)
    key, *others = _answers(question, item) or [Answer(Rich(), 0)]
    if key.share != 1 or any(each.share > 0 for each in others):
        raise NoEquivalent("a calculated question is imported only if its first formula alone earns marks")
    if (kind := text_at(question, "answer/tolerancetype", _RELATIVE)) not in (_RELATIVE, _ABSOLUTE):
        raise NoEquivalent("its geometric tolerance has no equivalent")
    columns = {
        text_at(each, "name/text"): [i.number(value.text or "", "value") for value in each.iter("value")]
        for each in question.iter("dataset_definition")
    }
    if any(text_at(each, "status/text") == "shared" for each in question.iter("dataset_definition")):
        item.notes.append("it shared its values with other questions, and now draws its own row of them")
    item.feedback += [(i.IF_RIGHT, key.feedback), *((i.IF_WRONG, each.feedback) for each in others)]
    table = Table(item, columns)
    table.mark_values(_VALUE)
    return [i.Calculated(table.expression(key.text.source), key.tolerance, kind == _RELATIVE)]


def _words(question: Element, item: Item) -> list[i.Field]:
    return [i.Words(_answers(question, item), minds_case=_is_on(question, "usecase", default=False))]


def _pairs(question: Element, item: Item) -> list[i.Field]:
    pairs = [
        (_rich(each, item.text.format), Rich(text_at(each, "answer/text")))
        for each in question.iterfind("subquestion")
    ]
    return [i.Pairs(pairs)]


def _essay(question: Element, item: Item) -> list[i.Field]:
    if (template := _rich(question.find("responsetemplate"), "html")).source:
        item.below_text = template
    if text_at(question, "attachmentsrequired", "0") != "0":
        item.notes.append("it asks for an attached file; students write on the paper instead")
    lines = int(i.number(text_at(question, "responsefieldlines", "0"), "number of lines"))
    return [i.Essay(_rich(question.find("graderinfo"), "html"), min(lines, 100) or None)]


def _cloze(question: Element, item: Item) -> list[i.Field]:
    item.text, fields = read_gaps(item.text)
    return fields


def _missing_words(question: Element, item: Item) -> list[i.Field]:
    """Returns a choice for each gap. [[2]] is a gap whose key is the second word, among that word's group."""
    words = [*question.iterfind("selectoption"), *question.iterfind("dragbox")]
    keys = _NUMBERED_GAP.findall(item.text.source)
    i.refuse_many_gaps(len(keys))
    fields: list[i.Field] = []
    for key in map(int, keys):
        if not 1 <= key <= len(words):
            raise NoEquivalent(f"its gap [[{key}]] names no choice")
        right, group = text_at(words[key - 1], "text"), text_at(words[key - 1], "group")
        offered = dict.fromkeys(text_at(each, "text") for each in words if text_at(each, "group") == group)
        answers = [Answer(Rich(word), float(word == right)) for word in offered]
        fields.append(i.Options(answers, shuffle=_is_on(question, "shuffleanswers", default=True)))
    item.text = replace(item.text, source=_NUMBERED_GAP.sub(i.GAP, item.text.source))
    return fields


_READERS: dict[str, Callable[[Element, Item], list[i.Field]]] = {
    "multichoice": _options,
    "truefalse": _claim,
    "numerical": _numbers,
    "calculated": _calculated,
    "calculatedsimple": _calculated,
    "shortanswer": _words,
    "matching": _pairs,
    "match": _pairs,
    "essay": _essay,
    "cloze": _cloze,
    "multianswer": _cloze,
    "gapselect": _missing_words,
    "ddwtos": _missing_words,
}
