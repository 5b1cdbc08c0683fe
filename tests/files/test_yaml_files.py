import pytest
from support.commands import problems_of

import examgen
from examgen.files.yaml_files import load_yaml


def test_scalars_follow_yaml_1_2_and_what_people_type(write):
    file = write("[No, yes, off, 1e-3, 1/4, −2, 010, 1:30, 2027-01-15, true, null, “A”, '5']")
    assert load_yaml(file).data == [
        "No",
        "yes",
        "off",
        0.001,
        0.25,
        -2,
        10,
        "1:30",
        "2027-01-15",
        True,
        None,
        "A",
        "5",
    ]


def test_a_number_remembers_how_it_was_typed(write):
    assert load_yaml(write("[4.40]")).data[0].text == "4.40"


@pytest.mark.parametrize(
    "content",
    [
        "a:\r\n  b: é\r\n".encode(),
        "a:\n  b: é\n".encode("utf-8-sig"),
        "a:\r\n  b: é\r\n".encode("utf-16"),
        "a:\n\tb: é\n".encode(),
        "a:\n\u00a0\u00a0b:\u00a0é\n".encode(),
        "---\na:\n  b: é\n---\n".encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "f.yaml").write_bytes(content)
    assert load_yaml(tmp_path / "f.yaml").data == {"a": {"b": "é"}}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "duplicate key 'a'"),
        ('a: 1\ntext: "the rate $\\beta$"', 2, "single quotes"),
        ('a: 1\ntext: "$\\theta$"', 2, "single quotes"),
        ('a: 1\ntext: "$\\nu$"', 2, "single quotes"),
        ('a: 1\ntext: "$\\lambda$"', 2, "single quotes"),
        ('a: 1\ntext: "$\\xi$"', 2, "single quotes"),
        ("a: 1\ndraw: {k: integer(2, 9)}", 2, "comma"),
        ("a: {text: Yes, always, correct: true}", 1, "comma"),
        ("x: [0,5, 1,5, 2]", 1, "decimal commas"),
        ("text: What is item #3?", 1, "cuts the text short"),
        ("a:\n  b: 1\nc:\n\td: 2", 4, "tab"),
        ("a: 1\ntext: Note: this", 2, "quotes"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "bracket"),
        ("a: !!python/object/apply:os.getcwd []", 1, "not allowed"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: " + "[" * 100 + "]" * 100, 1, "nested"),
    ],
)
def test_traps_are_named_with_their_line(write, text, line, words):
    ((found_line, message),) = problems_of(load_yaml, write(text))
    assert found_line == line
    assert words in message


def test_doubled_backslashes_and_line_breaks_in_double_quotes_are_fine(write):
    assert load_yaml(write('t: "$\\\\beta$\\nNext"')).data == {"t": "$\\beta$\nNext"}


def test_aliases_cannot_multiply_without_end(write):
    lines = ["a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    assert "counting aliases" in problems_of(load_yaml, write("\n".join(lines)))[0][1]


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_byte_that_is_not_utf_8_is_refused_at_its_line(tmp_path, start, line_end):
    (tmp_path / "f.yaml").write_bytes(start + line_end.join(["a: θ ≥ 2".encode(), b"", b"\xe9: 1", b"c: 3"]))
    ((line, message),) = problems_of(load_yaml, tmp_path / "f.yaml")
    assert (line, "UTF-8" in message) == (3, True)


@pytest.mark.parametrize(("key", "name"), [("cover", "a.md"), ("formula_sheet", "a.md"), ("macros", "a.tex")])
def test_the_files_that_an_exam_names_have_the_same_size_limit(write, key, name):
    write("x" * 2_000_001, name)
    exam = write(f"{key}: {name}\nquestions: [gda/identity-covariance]", "exam.yaml")
    with pytest.raises(examgen.ExamgenError, match="larger than 2,000,000 bytes"):
        examgen.generate(exam)
