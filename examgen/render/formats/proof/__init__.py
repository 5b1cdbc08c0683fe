"""The proof copy, in which a colleague reads every question and statement once, with its key."""

from collections import Counter
from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam, Proof
from examgen.record.folder import STAFF
from examgen.render.formats.pdf.typesetter import Job, Typesetter
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.wording import Wording

_FROM_PAPERS = (
    "This exam was made without a proof copy, so this one has only the questions and statements that are "
    "on its papers.\n  For all of them, run `examgen make` again with --like and --format proof."
)


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    proofs = exam.proofs or _from_papers(exam)
    wording = Wording(exam.settings)
    sizes, seen = Counter(proof.question.pool for proof in proofs), Counter[int]()
    shown = []
    for proof in proofs:
        pool = proof.question.pool
        seen[pool] += 1
        place = f" ({seen[pool]}/{sizes[pool]})" if sizes[pool] > 1 else ""
        shown.append((proof, _places(exam, pool, wording) + place, _facts(proof, wording)))
    with Typesetter(exam, options) as typesetter:
        job = Job("proof.typ", {"proofs": shown}, tagged=False)
        typesetter.write_all({folder / STAFF / "proof.pdf": job}, "Proof copy", progress)
    return [] if exam.proofs else [_FROM_PAPERS]


def _places(exam: Exam, pool: int, wording: Wording) -> str:
    """Returns the questions that a pool fills, in the exam file's order: Q3, or Q3–Q5."""
    numbers = [each.slot + 1 for each in exam.variants[0].questions if each.pool == pool]
    return "–".join(wording.label(f"Q{number}") for number in sorted({min(numbers), max(numbers)}))


def _facts(proof: Proof, wording: Wording) -> list[str]:
    return [proof.question.id, *([f"{wording.number(proof.minutes)} min"] if proof.minutes else [])]


def _from_papers(exam: Exam) -> tuple[Proof, ...]:
    """Returns the first draw of each question, and each later one that shows a further statement."""
    seen: set[tuple[str, int, str | None]] = set()
    proofs = []
    for question in (question for paper in exam.variants for question in paper.questions):
        shown = {(question.id, -1, None)} | {
            (question.id, index, option.statement)
            for index, part in enumerate(question.parts)
            for option in part.options or part.printed_options
        }
        if not shown <= seen:
            seen |= shown
            proofs.append(Proof(question=question))
    return tuple(sorted(proofs, key=lambda proof: (proof.question.pool, proof.question.id)))
