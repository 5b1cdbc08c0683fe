"""QTI 1.2, as Canvas writes it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from html import escape, unescape
from xml.etree.ElementTree import Element

from examgen.importing import items as i
from examgen.importing.items import Answer, Group, Item, NoEquivalent, Rich
from examgen.importing.markup.attachments import files_named_in
from examgen.importing.readers.calculated import Table
from examgen.importing.readers.xml_files import text_at

_KEYS = "correct answer"
_FEEDBACK = {"general_fb": "", "correct_fb": i.IF_RIGHT, "general_incorrect_fb": i.IF_WRONG}


def read(root: Element, files: Mapping[str, bytes], *, shuffle: bool = True) -> Iterator[Item]:
    for quiz in root:
        title = quiz.get("title") or _facts(quiz).get("bank_title", "")
        whole = Group((title,) if title else (), quiz=title, id=quiz.get("ident", ""))
        in_groups: dict[Element, tuple[Group, str]] = {}
        for place, section in enumerate(quiz.iter("section")):
            if (selection := section.find("selection_ordering/selection")) is None:
                continue
            name, count = section.get("title") or "Group", text_at(selection, "selection_number")
            if selection.find("sourcebank_ref") is not None:
                reason = (
                    "it draws from a question bank. If the export has that bank, it is imported by itself"
                )
                yield Item(name, whole, left_out=reason)
            draws = int(count) if count.isdecimal() and len(count) < 9 else None
            group = Group((*whole.path, name), title, draws, f"{whole.id}/{place}")
            points = text_at(selection, "selection_extension/points_per_item")
            in_groups |= dict.fromkeys(section.iterfind("item"), (group, points))
        for element in quiz.iter("item"):
            group, points = in_groups.get(element, (whole, ""))
            # Canvas calls every question without a name "Question".
            item = Item("" if (name := element.get("title", "")) == "Question" else name, group)
            with item.reading():
                _Question(element, item, files, shuffle=shuffle).read(points)
            yield item


def _facts(element: Element) -> dict[str, str]:
    fields = [*element.iterfind("qtimetadata/*"), *element.iterfind("itemmetadata/qtimetadata/*")]
    return {text_at(each, "fieldlabel"): text_at(each, "fieldentry") for each in fields}


class _Question:
    def __init__(self, element: Element, item: Item, files: Mapping[str, bytes], *, shuffle: bool) -> None:
        self.element, self.item, self.files, self.shuffle = element, item, files, shuffle
        self.facts = _facts(element)
        self.feedback = {
            each.get("ident", ""): self._rich(each, ".//") for each in element.iter("itemfeedback")
        }
        self.conditions = list(element.iter("respcondition"))
        self.responses = list(element.iter("response_lid"))

    def read(self, points_in_group: str) -> None:
        item, kind = self.item, self.facts.get("question_type", "")
        in_responses = {text for response in self.responses for text in response.iter("mattext")}
        shown = self.element.iterfind("presentation//mattext")
        item.text = self._joined(text for text in shown if text not in in_responses)
        if kind == "text_only_question":
            raise NoEquivalent("it is a text, which asks nothing")
        if kind not in _READERS:
            raise NoEquivalent(f"Canvas's type '{kind}' has no equivalent" if kind else "it names no type")
        item.feedback = [(label, self.feedback.get(ident, Rich())) for ident, label in _FEEDBACK.items()]
        if self.element.find(".//matimage") is not None:
            item.notes.append("it has an image outside its HTML, which is left out")
        item.fields = _READERS[kind](self)
        points = abs(i.number(points_in_group or self.facts.get("points_possible") or "1", "points"))
        for each in item.fields:
            each.points = float(points) / len(item.fields)

    def _rich(self, element: Element, path: str = "material/") -> Rich:
        return self._joined(element.iterfind(f"{path}mattext"))

    def _joined(self, texts: Iterable[Element]) -> Rich:
        pieces = (
            each.text or "" if each.get("texttype") == "text/html" else escape(each.text or "")
            for each in texts
        )
        html = "".join(pieces).strip()
        return Rich(html, "html", files_named_in(html, self.files))

    def _scoring(self) -> list[Element]:
        """Returns the conditions that earn points."""
        adding = (each for each in self.conditions if each.find("setvar[@action='Subtract']") is None)
        return [each for each in adding if i.number(text_at(each, "setvar", "0"), "score") > 0]

    def _keys(self, response: Element) -> set[str]:
        """Returns the idents of a response's right options."""
        keys = set()
        for condition in self._scoring():
            negated = set(condition.iterfind(".//not//varequal"))
            tests = (each for each in condition.iter("varequal") if each not in negated)
            keys |= {text_at(each, ".") for each in tests if each.get("respident") == response.get("ident")}
        return keys

    def _answers(self, response: Element) -> list[Answer]:
        keys = self._keys(response)
        labels = {
            label.get("ident", ""): self._rich(label, ".//") for label in response.iter("response_label")
        }
        return [
            Answer(text, float(ident in keys), self.feedback.get(f"{ident}_fb", Rich()))
            for ident, text in labels.items()
        ]

    def _all_answers(self) -> list[Answer]:
        return [answer for response in self.responses for answer in self._answers(response)]

    def _feedback_of(self, condition: Element) -> Rich:
        links = (each.get("linkrefid", "") for each in condition.iter("displayfeedback"))
        return next((self.feedback.get(link, Rich()) for link in links if link not in _FEEDBACK), Rich())

    def one_option(self) -> list[i.Field]:
        return [i.Options(self._all_answers(), shuffle=self.shuffle)]

    def any_options(self) -> list[i.Field]:
        answers = self._all_answers()
        tick = 1 / (sum(each.share for each in answers) or 1)
        answers = [replace(each, share=tick if each.share else -tick) for each in answers]
        return [i.Options(answers, single=False, shuffle=self.shuffle)]

    def claim(self) -> list[i.Field]:
        answers = self._all_answers()
        sides = {_as_typed(each).text.source.lower(): each for each in answers}
        if sides.keys() != {"true", "false"} or sum(each.share for each in answers) != 1:
            return [i.Options(answers, shuffle=False)]
        self.item.feedback += [(i.IF_RIGHT if each.share else i.IF_WRONG, each.feedback) for each in answers]
        return [i.Claim(bool(sides["true"].share))]

    def numbers(self) -> list[i.Field]:
        return [i.Numbers([self._number(each) for each in self._scoring()])]

    def _number(self, condition: Element) -> Answer:
        exact, low, high = (
            next((i.number(each.text or "", "answer") for each in condition.iter() if each.tag in tags), None)
            for tags in (("varequal",), ("vargte", "vargt"), ("varlte", "varlt"))
        )
        if low is not None and high is not None:
            value, tolerance = i.between(low, high)
            # Canvas computes the bounds in floating point, so their middle can miss the key by a hair.
            if exact is not None and abs(Decimal(value.source) - exact) <= tolerance * Decimal("1e-9"):
                value, tolerance = Rich(str(exact)), Decimal(f"{tolerance:.10g}")
        elif exact is not None and low is None and high is None:
            value, tolerance = Rich(str(exact)), Decimal(0)
        else:
            raise NoEquivalent("its range of right numbers is open at one end")
        return Answer(value, 1, self._feedback_of(condition), tolerance)

    def calculated(self) -> list[i.Field]:
        """Canvas stores the answer with each row of values, so its formula is not needed."""
        columns: dict[str, list[Decimal]] = {}
        for cell in self.element.iterfind(".//var_sets/var_set/*"):
            columns.setdefault(cell.get("name", _KEYS), []).append(i.number(cell.text or "", "value"))
        if _KEYS not in columns or len({len(each) for each in columns.values()}) > 1:
            raise NoEquivalent("its rows of values are incomplete")
        table, tolerance = Table(self.item, columns), text_at(self.element, ".//answer_tolerance", "0")
        table.mark_values(re.compile(r"\[(?P<variable>[^\[\]]+)\]"))
        amount, is_relative = abs(i.number(tolerance.removesuffix("%"), "tolerance")), tolerance.endswith("%")
        return [i.Calculated(table.name_of(_KEYS), amount / 100 if is_relative else amount, is_relative)]

    def words(self) -> list[i.Field]:
        comments = {
            text_at(each, "conditionvar/varequal"): self._feedback_of(each)
            for each in reversed(self.conditions)
        }
        spellings = (text_at(test, ".") for each in self._scoring() for test in each.iter("varequal"))
        answers = [Answer(Rich(text), 1, comments.get(text, Rich())) for text in spellings]
        return [i.Words(answers, has_wildcards=False)]

    def pairs(self) -> list[i.Field]:
        pairs, rights = [], []
        for response in self.responses:
            answers = self._answers(response)
            if len(keys := [each for each in answers if each.share]) != 1:
                raise NoEquivalent("one of its left sides has no single match")
            pairs.append((self._rich(response), keys[0].text))
            rights += [each.text.source for each in answers]
        matched = {right.source for _, right in pairs}
        self.item.feedback += [("", text) for ident, text in self.feedback.items() if ident not in _FEEDBACK]
        return [
            i.Pairs(pairs + [(Rich(), Rich(each)) for each in dict.fromkeys(rights) if each not in matched])
        ]

    def essay(self) -> list[i.Field]:
        return [i.Essay()]

    def typed_gaps(self) -> list[i.Field]:
        return [
            i.Words([_as_typed(each) for each in gap], has_wildcards=False) for gap in self._gaps(typed=True)
        ]

    def chosen_gaps(self) -> list[i.Field]:
        return [i.Options(gap, shuffle=self.shuffle) for gap in self._gaps(typed=False)]

    def _gaps(self, *, typed: bool) -> list[list[Answer]]:
        """Marks each [name] in the text as a gap, and returns their answers in the text's order."""
        source = self.item.text.source
        by_name = {f"[{self._rich(each).source}]": self._answers(each) for each in self.responses}
        if missing := [name for name in by_name if source.count(name) != 1]:
            raise NoEquivalent(f"its text does not have the gap {missing[0]} exactly once")
        gaps = [by_name[name] for name in sorted(by_name, key=source.index)]
        for name in by_name:
            source = source.replace(name, i.GAP)
        self.item.text = replace(self.item.text, source=source)
        # Every spelling that a typed gap lists is right, though the scoring names only the first.
        return [[replace(each, share=1) for each in gap] for gap in gaps] if typed else gaps


def _as_typed(answer: Answer) -> Answer:
    return replace(answer, text=Rich(unescape(re.sub("<[^<>]*>", "", answer.text.source)).strip()))


_READERS: dict[str, Callable[[_Question], list[i.Field]]] = {
    "multiple_choice_question": _Question.one_option,
    "multiple_answers_question": _Question.any_options,
    "true_false_question": _Question.claim,
    "numerical_question": _Question.numbers,
    "calculated_question": _Question.calculated,
    "short_answer_question": _Question.words,
    "matching_question": _Question.pairs,
    "essay_question": _Question.essay,
    "fill_in_multiple_blanks_question": _Question.typed_gaps,
    "multiple_dropdowns_question": _Question.chosen_gaps,
}
