"""Which paper each sheet answers, and whose it is. What is in doubt is held back."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from examgen.errors import ExamgenError, Problem, Problems, located, suggest
from examgen.grading.identity import Roll
from examgen.grading.people import id_key
from examgen.grading.reading.responses import Responses, Sheet
from examgen.record.codes import is_well_formed
from examgen.record.exam import Exam, Question, Student, Variant

_NEWCOMER = "(new)"


@dataclass
class Script:
    """A sheet, with what is known of its paper and its writer."""

    sheet: Sheet
    code: str
    paper: Variant | None = None
    student: Student | None = None
    problems: Problems = field(default_factory=Problems)
    """Any of these keeps the sheet from a final score."""
    notes: list[str] = field(default_factory=list)
    is_identified: bool = True
    """False where only a name says who wrote it, and no roster says that the name is one student's."""

    @property
    def who(self) -> str:
        return self.student.id if self.student else self.code

    @property
    def questions(self) -> list[tuple[Question, Sequence[int]]]:
        """Each question of its paper, with the indices of the parts that were asked."""
        if drawn := self.sheet.drawn:
            return list(zip(drawn.paper.questions, drawn.asked, strict=True))
        return [(each, range(len(each.parts))) for each in (self.paper.questions if self.paper else ())]


def match(exam: Exam, responses: Responses) -> tuple[list[Script], Problems]:
    """Returns the sheets that were handed in, and further problems that hold none of them back."""
    matcher = _Matcher(exam)
    scripts = [matcher.script(sheet) for sheet in responses.sheets if not sheet.absent]
    _refuse_unmatched(scripts)
    others = Problems()
    scripts = _without_copies(scripts, others)
    _hold_duplicates(scripts)
    if matcher.people:
        _hold_shared_papers(scripts)
        for script in scripts:
            if script.student is None and not script.problems:
                message = f"the sheet for the spare paper {script.code} names no student"
                others.add(message, "Put their id in the column 'student'.", script.sheet.place)
    return scripts, others


class _Matcher:
    def __init__(self, exam: Exam) -> None:
        self._papers = exam.variants
        self._by_code = {paper.code: paper for paper in exam.variants}
        self._by_owner = exam.papers_by_student
        self._others: dict[str, Student] = {}
        self._roll = Roll(exam.students)
        self.people = self._roll.people

    def script(self, sheet: Sheet) -> Script:
        script = Script(sheet, _tidied(sheet.code or sheet.version * (len(sheet.version) > 3)))
        typed = sheet.student if self.people else sheet.student or sheet.email or sheet.name
        script.is_identified = bool(self.people or sheet.student or sheet.email)
        if typed and not _in_doubt(typed):
            id_ = typed.removesuffix(_NEWCOMER).strip()
            script.student = self.people.find(id_) or self._unlisted(id_, sheet)
        with script.problems.collect(), located(sheet.place):
            if self.people and not (sheet.student or script.code):
                script.student = self._roll.writer(sheet, None, None)
            script.paper = self._paper(script)
            script.code = script.paper.code
            self._settle_student(script, script.paper)
            sheet.layout.table.refuse_overflow(sheet.row)
            if sheet.doubt:
                raise ExamgenError.of([sheet.doubt])
        return script

    def _unlisted(self, id_: str, sheet: Sheet) -> Student:
        address = next((cell for cell in (sheet.email, id_) if "@" in cell), None)
        student = Student(id=id_, name=sheet.name, details={"email": address} if address else {})
        return self._others.setdefault(id_key(id_), student)

    def _paper(self, script: Script) -> Variant:
        own = self._by_owner.get(script.student.id) if script.student else None
        if script.sheet.drawn:
            return script.sheet.drawn.paper
        if script.code in self._by_code:
            return self._by_code[script.code]
        if not script.code and not script.sheet.layout.has_codes:
            return own or self._paper_without_code(script.sheet)
        fix = "Copy the code from the paper."
        if own and script.student:
            fix += f" The paper printed for {script.student.id} is {own.code}."
        if not script.code:
            raise ExamgenError("this sheet has no code", fix)
        if _in_doubt(script.code):
            raise ExamgenError("the code of this sheet could not be read", fix)
        if is_well_formed(script.code):
            raise ExamgenError(f"the code {script.code} belongs to another exam", fix)
        nearest = "" if own else suggest(script.code, self._by_code, otherwise=" ")
        raise ExamgenError(f"the code {script.code} is mistyped", f"{fix} {nearest}".strip())

    def _paper_without_code(self, sheet: Sheet) -> Variant:
        if self.people:
            raise ExamgenError(
                f"no paper was printed for the student '{sheet.student}'",
                "Correct the id, or put the code of their spare paper in a column 'version'.",
            )
        if len(self._papers) == 1:
            return self._papers[0]
        for number, paper in enumerate(self._papers, start=1):
            if sheet.version.upper() in (str(number), chr(ord("@") + min(number, 27))):
                return paper
        raise ExamgenError(
            f"the version '{sheet.version}' is none of the {len(self._papers)} papers",
            "In a column 'version', give the paper's code, or its place in key.csv as A, B, … or 1, 2, …",
        )

    def _settle_student(self, script: Script, paper: Variant) -> None:
        student, owner = script.student, paper.student
        printed_for = f" The paper {paper.code} was printed for {owner.id}." if owner else ""
        if _in_doubt(script.sheet.student):
            raise ExamgenError("the student's id could not be read", f"Copy it from the sheet.{printed_for}")
        if not self.people:
            return
        sheet = script.sheet
        if student and student.id not in self._by_owner:
            if not sheet.student.endswith(_NEWCOMER):
                fix = f"Correct the id.{printed_for} If it is right, add {_NEWCOMER} after it."
                namesake = self.people.find(sheet.email) or self.people.find(sheet.name)
                if owner or namesake:
                    raise ExamgenError(f"the student '{student.id}' is not on the roster", fix)
            script.notes.append("is not on the roster, and so not in the gradebook files")
            return
        student = script.student = self._roll.writer(sheet, student if sheet.student else None, owner)
        self._roll.refuse_others(sheet, student)
        script.notes += [f"is called '{cell}' in this row" for cell in self._roll.unknown_names(sheet)]
        if student is not owner and not sheet.drawn:
            script.notes.append(f"wrote the paper printed for {owner.id}" if owner else "wrote a spare paper")


def _tidied(code: str) -> str:
    return re.sub(r"[\s-]", "", code).upper()


def _in_doubt(cell: str) -> bool:
    return "?" in cell


def _refuse_unmatched(scripts: list[Script]) -> None:
    if not scripts or any(script.paper for script in scripts):
        return
    if foreign := [script.code for script in scripts if is_well_formed(script.code)]:
        raise ExamgenError(
            f"these responses belong to another exam: none of their codes, such as {foreign[0]}, is here",
            "Give the folder from which the papers were printed. Nothing was graded.",
            scripts[0].sheet.layout.table.origin,
        )
    raise ExamgenError.of(problem for script in scripts[:10] for problem in script.problems)


def _writer(script: Script) -> tuple[str, str] | None:
    if script.sheet.drawn and script.is_identified:
        return None  # A student may attempt a quiz several times.
    if script.student:
        return "student", script.student.id
    return ("paper", script.code) if script.paper and not script.sheet.student else None


def _without_copies(scripts: list[Script], others: Problems) -> list[Script]:
    """Returns the scripts with one of each sheet that was entered twice alike. That has just one score."""
    firsts: dict[object, Script] = {}
    for script in scripts:
        writer = _writer(script)
        content = (writer, script.code, script.sheet.entries())
        first = firsts.setdefault(content if writer and not script.problems else id(script), script)
        if first is not script:
            earlier = first.sheet.place.seen_from(script.sheet.place)
            others.add(
                f"duplicate sheet: {script.code} is on {earlier} too, answered alike",
                "It was graded once. Remove one row, and check that no other sheet is missing.",
                script.sheet.place,
            )
    return list(firsts.values())


def _hold_duplicates(scripts: list[Script]) -> None:
    by_writer = defaultdict(list)
    for script in scripts:
        if writer := _writer(script):
            by_writer[writer].append(script)
    for group in by_writer.values():
        if len(group) > 1:
            first = group[0]
            who = f"student {first.student.id} (code {first.code})" if first.student else f"code {first.code}"
            fix = "Keep the right one." + (
                "" if first.student else " If several students wrote this paper, give their ids."
            )
            problem = Problem(f"duplicate sheets for {who} on {_lines(group)}", fix, first.sheet.place)
            for script in group:
                script.problems.append(problem)


def _hold_shared_papers(scripts: list[Script]) -> None:
    """Holds back a second student on a paper that was printed once, as their code or id must be wrong."""
    by_code = defaultdict(list)
    for script in scripts:
        if script.paper and script.paper.student:
            by_code[script.code].append(script)
    for code, group in by_code.items():
        for script in group if len(group) > 1 else ():
            if script.paper and script.student is not script.paper.student and not script.problems:
                script.problems.add(
                    f"the code {code} is on the sheets of different students, on {_lines(group)}",
                    "Check the code and the id on this sheet.",
                    script.sheet.place,
                )


def _lines(group: list[Script]) -> str:
    sheets = [script.sheet for script in group]
    is_one_table = len({sheet.layout for sheet in sheets}) == 1
    lines = [str(sheet.row.line if is_one_table else sheet.place) for sheet in sheets]
    return ("lines " if is_one_table else "") + f"{', '.join(lines[:-1])} and {lines[-1]}"
