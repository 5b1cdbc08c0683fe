"""A foreign question as the text of a question file."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from examgen import limits
from examgen.importing.gaps import divide
from examgen.importing.items import GAP, IF_RIGHT, IF_WRONG, Item, NoEquivalent, refuse_many_gaps
from examgen.importing.keys import Key
from examgen.importing.markup.converter import Converter
from examgen.importing.parts import Part, PartWriter
from examgen.importing.yaml_text import Verbatim, printable_line, typed, yaml_text


@dataclass(frozen=True)
class QuestionFile:
    text: str
    files: dict[str, bytes]
    """Its images and attachments, by their paths from its folder."""
    keys: list[Key]
    notes: list[str]
    penalties: set[float]
    has_mistakes: bool


def question_file(item: Item, *, uses_mistakes: bool = True) -> QuestionFile:
    """Returns the file for an item, or raises NoEquivalent."""
    if not item.fields:
        raise NoEquivalent("it has no gap to fill in")
    refuse_many_gaps(len(item.fields))
    if sum(each.size for each in item.fields) > limits.IMPORT_ANSWERS:
        raise NoEquivalent(f"it lists more than {limits.IMPORT_ANSWERS:,} answers")
    converter, is_single = Converter(item.values), len(item.fields) == 1
    text = converter.markdown(item.text)
    if text.count(GAP) not in (len(item.fields), 0 if is_single else None):
        raise NoEquivalent("its text does not have one gap for each answer")
    text, part_texts = divide(text, len(item.fields))
    parts = [
        PartWriter(
            converter, "answer" if is_single else f"answer_{number}", uses_mistakes=uses_mistakes
        ).part(each)
        for number, each in enumerate(item.fields, start=1)
    ]
    feedback = [(label, converter.markdown(each)) for label, each in item.feedback]
    data: dict[str, Any] = {
        "title": printable_line(item.name),
        "given": {f"all_{name}": list(map(typed, column)) for name, column in item.table.items()},
        "draw": _draws(item),
        "steps": {name: value for part in parts for name, value in part.steps.items()},
        "mistakes": {name: value for part in parts for name, value in part.mistakes.items()},
        "text": f"{text}\n\n{converter.markdown(item.below_text)}".strip(),
    }
    own_keys = [
        _points(source.points) | ({"text": own} if own else {}) | part.keys
        for source, own, part in zip(item.fields, part_texts, parts, strict=True)
    ]
    if is_single:
        data |= own_keys[0] | _solution(feedback + parts[0].feedback)
    else:
        data["parts"] = [keys | _solution(part.feedback) for keys, part in zip(own_keys, parts, strict=True)]
        data |= _solution(feedback)
    notes = list(dict.fromkeys([*item.notes, *converter.notes, *_notes_of(parts)]))
    comments = [f"Tags: {', '.join(item.tags)}"] if item.tags else []
    return QuestionFile(
        yaml_text(
            {name: value for name, value in data.items() if value not in ("", {})},
            comments + [f"Changed on import: {note}." for note in notes],
        ),
        converter.files,
        [part.key for part in parts],
        notes,
        {part.penalty for part in parts if part.penalty is not None},
        bool(data["mistakes"]),
    )


def _draws(item: Item) -> dict[str, str]:
    """Returns the draws that pick a row of the item's table."""
    rows = max(map(len, item.table.values()), default=0)
    return (
        {"row": f"integer(0, {rows - 1})"} | {name: f"all_{name}[row]" for name in item.table} if rows else {}
    )


def _notes_of(parts: list[Part]) -> list[str]:
    if len(parts) == 1:
        return parts[0].notes
    return [f"in gap {number}, {note}" for number, part in enumerate(parts, start=1) for note in part.notes]


def as_fraction(number: float) -> Verbatim:
    """Returns 0.25 for 0.25, and 1/3 for the 0.3333333 that a platform rounded it to."""
    fraction = Fraction(number).limit_denominator(26)
    is_repeating = abs(fraction - number) < 5e-5 and 1000 % fraction.denominator
    return Verbatim(fraction if is_repeating else f"{number:.7f}".rstrip("0").rstrip("."))


def _points(points: float) -> dict[str, Any]:
    return {} if points == 1 else {"points": as_fraction(min(points, 1e9))}


def _solution(feedback: list[tuple[str, str]]) -> dict[str, str]:
    """Returns the key `solution`. A text that follows both right and wrong answers needs no label."""
    always = {text for label, text in feedback if label == IF_RIGHT and (IF_WRONG, text) in feedback}
    feedback = [("" if text in always else label, text) for label, text in feedback]
    paragraphs = (
        text if not label else f"*{label}:*" + ("\n\n" if "\n" in text else " ") + text
        for label, text in dict.fromkeys(feedback)
        if text
    )
    return {"solution": solution} if (solution := "\n\n".join(paragraphs)) else {}
