from itertools import permutations

import pytest

import examgen

QUESTION = "title: Sum\ngiven: {x: 'DATA'}\ntext: Add << x >>.\ntype: numeric\nanswer: sum(x)"


@pytest.mark.parametrize(("stored", "typed"), list(permutations(["\u00fcbung", "u\u0308bung"])))
def test_a_name_is_found_however_its_accent_is_stored(write, tmp_path, stored, typed):
    write("x\n1\n2\n", f"bank/{stored}/{stored}/{stored}.csv")
    write(QUESTION.replace("DATA", f"{typed}\\{typed}.csv"), f"bank/{stored}/{stored}.yaml")
    entries = [f"{typed}/{typed}", f"{{topic: {typed}}}", f"bank\\{typed}\\{typed}.yaml"]
    for number, entry in enumerate(entries):
        exam = write(f"questions:\n  - {entry}", "exam.yaml")
        made = examgen.make(exam, bank=tmp_path / "bank", out=tmp_path / str(number), formats="json")
        assert made.exam.variants[0].parts[0].answer == 3
    responses = write(f"code,Q1\n{made.exam.variants[0].code},7", "responses.csv")
    fixes = write(
        f"- {{question: 'bank\\{stored}\\{stored}.yaml', tolerance: 5, reason: Unclear}}", "fixes.yaml"
    )
    grading = examgen.grade(made.folder, responses, corrections=fixes, feedback=False)
    assert grading.results[0].points == 1


def test_a_bank_has_the_files_whose_suffix_is_in_capitals(write, tmp_path):
    write("title: One\ntext: One?\ntype: numeric\nanswer: 1", "bank/own/ONE.YAML")
    assert [each.id for each in examgen.list_questions(topics="own", bank=tmp_path / "bank")] == ["own/ONE"]


@pytest.mark.parametrize("name", [".DS_Store", "desktop.ini", "Thumbs.db"])
def test_what_a_file_manager_leaves_in_a_new_folder_does_not_make_it_taken(write, name):
    folder = write("", f"final/{name}").parent
    examgen.make(write("text: One?\ntype: numeric\nanswer: 1"), out=folder, formats="json")
    assert len(examgen.load_exam(folder).variants) == 1
