"""Question files for tests that do not care about the text."""

import re

from examgen import generate


def with_text(keys):
    """Returns the keys with a text that shows every value of their `draw` block."""
    block = re.search(r"^draw:\n((?:  .*\n?)+)", keys, re.MULTILINE)
    names = re.findall(r"^  (\w+):", block[1] if block else "", re.MULTILINE)
    return f"text: Which?{''.join(f' << {name} >>' for name in names)}\n{keys}"


def questions_of(write, text, n=20):
    return [paper.questions[0] for paper in generate(write(with_text(text)), n=n, seed=1).variants]


def parts_of(write, text, n=20):
    return [question.parts[0] for question in questions_of(write, text, n)]


def keys_of(part):
    return [option.text for option in part.options if option.correct]


def statements(*pairs):
    return "options:\n" + "".join(f"  - {{text: {text}, correct: {truth}}}\n" for text, truth in pairs)
