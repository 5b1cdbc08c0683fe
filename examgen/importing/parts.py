"""Each kind of foreign field as the keys of one of our question types."""

import json
import re
from dataclasses import dataclass, field
from math import isclose
from typing import Any

from examgen import limits
from examgen.importing import items as i
from examgen.importing.items import Answer, NoEquivalent
from examgen.importing.keys import Key
from examgen.importing.markup.converter import Converter
from examgen.importing.yaml_text import Verbatim, typed
from examgen.questions.template import ALL_OF_THEM, NONE_OF_THEM

_SHOWN_WHOLE = 6
_WILDCARD = re.compile(r"(?<!\\)\*")
_SIGN_OF_SYNTAX = re.compile(r"[<\[\]\\]")


@dataclass
class Part:
    """A part's own keys, and what it adds to the top of the file."""

    keys: dict[str, Any]
    key: Key
    steps: dict[str, Any] = field(default_factory=dict)
    mistakes: dict[str, dict[str, Any]] = field(default_factory=dict)
    feedback: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    penalty: float | None = None
    """What a wrong option costs, in a part that an exam's `penalty` applies to."""


class PartWriter:
    """Without `uses_mistakes`, no answer but the key earns points, which every type can express."""

    def __init__(self, converter: Converter, step: str, *, uses_mistakes: bool) -> None:
        self._markdown, self._step, self._uses_mistakes = converter.markdown, step, uses_mistakes

    def part(self, source: i.Field) -> Part:
        match source:
            case i.Options():
                return self._options(source)
            case i.Claim(is_true):
                return Part({"type": "true-false", "answer": is_true}, Key(is_true=is_true), penalty=0)
            case i.Numbers():
                return self._numbers(source)
            case i.Calculated(expression, tolerance, is_relative):
                margin = f"{typed((100 * tolerance).normalize())}%" if is_relative else typed(tolerance)
                return Part({"type": "numeric", "answer": expression, "tolerance": margin}, Key())
            case i.Words():
                return self._words(source)
            case i.Pairs():
                return self._pairs(source)
            case i.Essay(for_markers, lines):
                return _open(self._markdown(for_markers), lines)
        raise AssertionError(source)

    def _options(self, source: i.Options) -> Part:
        answers = source.answers
        if not 2 <= len(answers) <= limits.OPTIONS:
            raise NoEquivalent(
                f"a question has from 2 to {limits.OPTIONS} options, and it has {len(answers)}"
            )
        texts = [self._markdown(each.text) for each in answers]
        if not all(texts):
            raise NoEquivalent("one of its options is empty")
        rights = [_is_full(each) if source.single else each.share > 0 for each in answers]
        if not any(rights):
            raise NoEquivalent("none of its options earns full marks")
        options = [
            {"text": text, "correct": right} | _if_any(why=self._markdown(each.feedback))
            for text, right, each in zip(texts, rights, answers, strict=True)
        ]
        part = Part({}, Key(options=tuple(zip(texts, rights, strict=True))))
        if not source.single:
            part.keys = {"type": "multi", "show": len(options)}
            part.notes += _unequal_ticks(answers)
        elif sum(rights) > 1:
            part.keys = {"show": rights.count(False) + 1}
            part.key = Key(options=part.key.options, shows_one_key=True)
            part.notes.append("several options earn full marks, so each paper shows one of them")
        elif ALL_OF_THEM.fullmatch(texts[rights.index(True)]):
            # `correct` says whether a statement holds, and all above such a key do.
            for option in options:
                option["correct"] = not NONE_OF_THEM.fullmatch(str(option["text"]))
            part.keys = {"show": len(options)}
        elif len(options) > _SHOWN_WHOLE:
            part.keys = {"show": len(options)}
        part.keys |= ({} if source.shuffle else {"shuffle": False}) | {"options": options}
        if source.single:
            self._add_shares(part, answers, options)
        return part

    def _add_shares(self, part: Part, answers: list[Answer], options: list[dict[str, Any]]) -> None:
        """Adds the penalty and credits. Only mistakes have credit, so the options become listed values."""
        costs = {round(-each.share, 4) + 0.0 for each in answers if each.share <= 0}
        part.penalty = max(costs, default=None)
        if len(costs) > 1:
            part.notes.append("its wrong options cost unequal penalties, and here all cost the same")
        credited = [each for each in answers if each.share > 0 and not _is_full(each)]
        if not credited:
            return
        if not self._uses_mistakes or part.key.shows_one_key:
            part.notes += [_lost_credit(self._markdown(each.text), each.share) for each in credited]
            return
        part.keys.pop("show", None)
        part.keys |= {"options": [option["text"] for option in options], "answer": self._step}
        credits = {}
        for answer, option in zip(answers, options, strict=True):
            value = _listed_value(option["text"])
            if _is_full(answer):
                part.steps[self._step] = value
                part.feedback.append((i.IF_RIGHT, option.get("why", "")))
            else:
                self._add_mistake(part, value, answer)
                credits[option["text"]] = max(answer.share, 0)
        part.key = Key(options=part.key.options, credits=credits)

    def _add_mistake(self, part: Part, value: Any, answer: Answer) -> None:
        """Adds an answer other than the key, if it earns points or has feedback."""
        feedback = self._markdown(answer.feedback)
        if answer.share <= 0 and not feedback:
            return
        credit = {"credit": round(min(answer.share, 1), 7)} if answer.share > 0 else {}
        why = feedback or ("This is right too." if _is_full(answer) else "This is partly right.")
        mistake = {"why": why, "instead": {self._step: value}, **credit}
        part.mistakes[f"other-{self._step.replace('_', '-')}-{len(part.mistakes) + 1}"] = mistake

    def _keep_as_feedback(self, part: Part, text: str, answer: Answer) -> None:
        """Moves the feedback of an answer that can be no mistake to the solution. Its credit is lost."""
        label = i.IF_WRONG if text == "*" else f"If the answer is {self._markdown(i.Rich(text, 'plain'))}"
        part.feedback.append((label, self._markdown(answer.feedback)))
        if answer.share > 0:
            part.notes.append(_lost_credit("any other answer" if text == "*" else text, answer.share))

    def _numbers(self, source: i.Numbers) -> Part:
        numbered = [each for each in source.answers if each.text.source != "*"]
        values = {id(each): i.number(each.text.source, "answer") for each in numbered}
        # Moodle takes the first answer that fits, but of equal keys the widest is the one that matters.
        full = [each for each in numbered if _is_full(each)]
        if not full:
            raise NoEquivalent("no number earns full marks")
        key = max(
            (each for each in full if values[id(each)] == values[id(full[0])]), key=lambda a: a.tolerance
        )
        value, tolerance = values[id(key)], key.tolerance
        part = Part({"type": "numeric", "answer": typed(value)}, Key(number=(value, tolerance)))
        part.keys["tolerance"] = typed(tolerance.normalize())
        part.feedback.append((i.IF_RIGHT, self._markdown(key.feedback)))
        for place, each in enumerate(source.answers):
            other = values.get(id(each))
            overlaps = other is None or abs(other - value) <= tolerance + each.tolerance
            if overlaps and not _is_full(each) and place < source.answers.index(key):
                raise NoEquivalent(f"its answer {each.text.source} comes first, and takes marks from the key")
            if _is_full(each) and other is not None and abs(other - value) + each.tolerance <= tolerance:
                continue
            is_mistake = other is not None and self._uses_mistakes and abs(other - value) > tolerance
            if _is_full(each) and not (is_mistake and each.tolerance == tolerance):
                return self._marked_by_hand(source.answers, "several unlike ranges earn full marks")
            if other is not None and is_mistake:
                self._add_mistake(part, typed(other), each)
                if each.share > 0 and each.tolerance != tolerance:
                    part.notes.append(
                        f"{other} earns its credit within the key's ±{tolerance}, not ±{each.tolerance}"
                    )
            else:
                self._keep_as_feedback(part, _with_margin(each), each)
        if part.mistakes:
            part.steps[self._step], part.keys["answer"] = part.keys["answer"], self._step
        return _with_penalties_noted(part, source.answers)

    def _words(self, source: i.Words) -> Part:
        def spelling(answer: Answer) -> str | None:
            text = " ".join(answer.text.source.split())
            if not source.has_wildcards:
                return text
            return None if _WILDCARD.search(text) else text.replace(r"\*", "*")

        answers = [each for each in source.answers if each.text.source]
        if not any(map(_is_full, answers)):
            raise NoEquivalent("no answer earns full marks")
        spellings = dict.fromkeys(spelling(each) for each in answers if _is_full(each))
        if None in spellings:
            return self._marked_by_hand(answers, "a right answer has the wildcard *")
        rights = list(filter(None, spellings))
        if source.minds_case and any(each.lower() != each.upper() for each in rights):
            return self._marked_by_hand(answers, "capitals count")
        part = Part({"type": "text", "accept": rights}, Key(spellings=tuple(rights)))
        for each in answers:
            if (text := spelling(each)) in rights:
                part.feedback.append((i.IF_RIGHT, self._markdown(each.feedback)))
            elif text and self._uses_mistakes:
                self._add_mistake(part, _literal([text]), each)
            else:
                self._keep_as_feedback(part, each.text.source, each)
        if part.mistakes or _SIGN_OF_SYNTAX.search("".join(rights)):
            part.steps[self._step], part.keys = _literal(rights), {"type": "text", "answer": self._step}
        return _with_penalties_noted(part, answers)

    def _marked_by_hand(self, answers: list[Answer], reason: str) -> Part:
        rows = (
            f"- {self._markdown(i.Rich(_with_margin(each), 'plain'))} ({each.share:.0%}) "
            + " ".join(self._markdown(each.feedback).split())
            for each in answers
        )
        part = _open("\n".join(row.strip() for row in rows), lines=1)
        part.notes.append(f"{reason}, so a person marks it, from the list of its answers")
        return part

    def _pairs(self, source: i.Pairs) -> Part:
        sides = [(self._markdown(left), self._markdown(right)) for left, right in source.pairs]
        pairs = [_if_any(left=left) | {"right": right} for left, right in sides if left or right]
        keys = {"type": "matching", "pairs": pairs}
        return Part(keys, Key(pairs=tuple((left, right) for left, right in sides if left)))


def _open(model_answer: str, lines: int | None) -> Part:
    keys = {"type": "open", **_if_any(lines=lines), "model_answer": model_answer or "Marked by hand."}
    return Part(keys, Key())


def _if_any(**keys: Any) -> dict[str, Any]:
    return {name: value for name, value in keys.items() if value}


def _is_full(answer: Answer) -> bool:
    return answer.share > 0.99999


def _with_margin(answer: Answer) -> str:
    return f"{answer.text.source} ± {answer.tolerance}" if answer.tolerance else answer.text.source


def _literal(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)


def _listed_value(option: str) -> Any:
    """Returns the expression for the value that a listed option stands for."""
    text = re.sub(r"\\(\W)", r"\1", option).strip("$ ")
    return Verbatim(text) if re.fullmatch(r"-?(?:0|[1-9]\d*)(?:\.\d+)?", text) else _literal(text)


def _lost_credit(answer: str, share: float) -> str:
    return f"'{answer}' earned {100 * share:.4g}% of the points, and here earns none"


def _with_penalties_noted(part: Part, answers: list[Answer]) -> Part:
    if any(each.share < 0 for each in answers):
        part.notes.append("a wrong answer had a penalty, and here has none")
    return part


def _unequal_ticks(answers: list[Answer]) -> list[str]:
    """Returns a note if the ticks do not count as under `partial_credit: true`."""
    tick = 1 / sum(each.share > 0 for each in answers)
    if all(isclose(abs(each.share), tick, abs_tol=1e-4) for each in answers):
        return []
    shares = ", ".join(f"{each.share:.0%}" for each in answers)
    return [f"its ticks counted {shares}; here a right one earns {tick:.0%} and a wrong one takes that back"]
