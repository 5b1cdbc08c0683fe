from typer.testing import CliRunner

from examgen.cli.app import app

EVERY_TYPE = """
title: Every type
given: {top: 1, bottom: 3}
steps:
  ratio: top / bottom
mistakes:
  upside-down:
    why: The fraction is upside down.
    instead: {ratio: bottom / top}
text: Take << top >> and << bottom >>.
solution: THE WORKING
parts:
  - text: Which is larger?
    shuffle: false
    options:
      - {text: The first., correct: false, why: One is less than three.}
      - {text: The second., correct: true}
  - text: Which are odd?
    type: multi
    shuffle: false
    options:
      - {text: The first., correct: true}
      - {text: Their sum., correct: false}
      - {text: The second., correct: true}
  - {text: They differ., type: true-false, answer: top != bottom}
  - {text: Divide them., type: numeric, answer: ratio}
  - {text: Explain., type: open, points: 2, model_answer: THE MODEL}
"""

WIDE_DRAW = """
draw:
  n: integer(100000, 999999)
text: What is the double of the number in item-<< str(n) >>?
type: numeric
answer: 2 * n
"""

FIXED = """
given: {n: 21}
text: What is the double of twenty-one?
type: numeric
answer: 2 * n
"""


def practise(*arguments, typed=""):
    result = CliRunner().invoke(app, ["practice", *map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout
