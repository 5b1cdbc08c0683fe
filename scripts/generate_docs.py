"""Writes what is generated from the code: the catalogue of solvers and the JSON Schemas.

python scripts/generate_docs.py
"""

from pathlib import Path

import yaml

from examgen.questions.bank import Bank
from examgen.questions.json_schemas import json_schemas
from examgen.questions.solver_help.catalogue import SolverFacts, facts_of, simplest_questions
from examgen.questions.solver_help.solver_index import SUBJECTS, built_in_solvers
from examgen.solvers.registry import all_solvers, find_solver

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "reference"
NOTICE = "<!-- Generated from the code by scripts/generate_docs.py. -->\n"
INTRODUCTION = """\
# Solvers

A solver brings a [question](question-format.md) its steps, its mistakes and a worked solution. Each page
gives the inputs, the conventions that the answer depends on, and a sample. `examgen new --solver NAME` starts
a question from that sample. Other packages can [add solvers](../developers/extending.md).

```sh
examgen list --search dendrogram                  # find a solver by the words of your course
examgen solve --solver hierarchical-clustering    # it asks for your numbers
```

A label is text or a whole number, a matrix is a list of rows, and a formula is text such as `theta^x`.

Some inputs count only beside another, as `error_costs` does with `best_by: cost`. A question that
gives one in vain is refused, unless its own expressions use that value, or the setting varies.

"""


def generated() -> dict[Path, str]:
    bank = Bank()
    samples = simplest_questions(bank)
    solvers = [facts_of(each) for each in all_solvers().values() if each.__module__.startswith("examgen.")]
    return {
        REFERENCE / "solvers.md": NOTICE + INTRODUCTION + index(),
        **{REFERENCE / "solvers" / f"{s.name}.md": page(s, samples.get(s.name), bank) for s in solvers},
        **{ROOT / "templates" / "schemas" / name: text for name, text in json_schemas().items()},
    }


def index() -> str:
    """Returns a list of the subjects, and then a table of the solvers of each."""
    solvers = built_in_solvers()
    subjects = list(dict.fromkeys([*SUBJECTS.values(), *(each.subject for each in solvers)]))
    blocks = ["".join(f"- [{subject}](#{subject.lower().replace(' ', '-')})\n" for subject in subjects)]
    for subject in subjects:
        rows = [
            [f"[`{each.name}`](solvers/{each.name}.md)", each.summary, ", ".join(each.also_called[:6])]
            for each in solvers
            if each.subject == subject
        ]
        blocks += [f"## {subject}\n", table(["Solver", "Computes", "Also called"], rows)]
    return "\n".join(blocks)


def page(solver: SolverFacts, sample: str | None, bank: Bank) -> str:
    inputs = [[f"`{each.name}`", f"{each.kind}; {each.default}", each.doc] for each in solver.inputs]
    blocks = [
        f"{NOTICE}# `{solver.name}`\n",
        *(f"{paragraph}\n" for paragraph in (solver.summary, *solver.conventions)),
        "## Inputs\n",
        table(["Input", "Takes", "Meaning"], inputs),
        f"## Steps\n\nA question with no `answer` asks for `{solver.result}`.\n",
        table(["Step", "Meaning"], [[f"`{name}`", doc] for name, doc in solver.steps.items()]),
    ]
    if solver.mistakes:
        mistakes = [[f"`{name}`", why] for name, why in solver.mistakes.items()]
        blocks += ["## Mistakes\n", table(["Mistake", "The student reads"], mistakes)]
    if sample:
        source, text = f"The bank's `{sample}`", bank.path(sample).read_text(encoding="utf-8")
    else:
        problem = {"solver": solver.name, "given": dict(find_solver(solver.name).example)}
        text = yaml.safe_dump(problem, sort_keys=False, default_flow_style=None, allow_unicode=True)
        source = "A file for `examgen solve`"
    blocks.append(f"## Sample\n\n{source}:\n\n````yaml\n{text}````\n")
    return "\n".join(blocks)


def table(header: list[str], rows: list[list[str]]) -> str:
    escaped = ([cell.replace("|", "\\|") for cell in row] for row in (header, ["---"] * len(header), *rows))
    return "".join(f"| {' | '.join(row)} |\n" for row in escaped)


if __name__ == "__main__":
    files = generated()
    for stale in set((REFERENCE / "solvers").glob("*.md")) - files.keys():
        stale.unlink()
    for path, content in files.items():
        path.write_text(content, encoding="utf-8", newline="\n")
