"""Prints how well blind guessing does on the bank, as in docs/reference/performance.md."""

import sys
from pathlib import Path

import examgen

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.guesser import CORE_TOPICS, measure


def main() -> None:
    print(
        "| Templates | Best rule over all | Best rule on one template | Trained guesser | From one mistake |"
    )
    print("| --- | --- | --- | --- | --- |")
    for name, topics in (("The six core topics", CORE_TOPICS), ("The whole bank", ())):
        found = measure([entry.id for entry in examgen.list_questions(topics=topics)], seed="benchmark")
        worst = max(found.by_template, key=found.by_template.__getitem__)
        single = found.by_mistakes[1] / found.by_mistakes.total()
        print(
            f"| {name} ({len(found.by_template)}) | {found.overall:.1%} "
            f"| {found.by_template[worst]:.1%} (`{worst}`) | {found.trained:.1%} | {single:.0%} |"
        )


if __name__ == "__main__":
    main()
