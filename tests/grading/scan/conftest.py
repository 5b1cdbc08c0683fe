import pytest
from support.scanning.sheets import PrintedExam, item, mixed_paper

from examgen.record.exam import Student


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """Paper 0 has 20 items with one answer and then 4 `multi` items. Paper 2 is a spare, with an id grid."""
    plain = [item(n) for n in range(1, 21)] + [item(n, "multi") for n in range(21, 25)]
    students = [Student(id="s0042", name="Ada"), Student(id="s1234", name="Bo")]
    papers = plain, mixed_paper(14, 1), mixed_paper(14, 2)
    return PrintedExam(tmp_path_factory.mktemp("exam"), *papers, students=students, paper="letter")
