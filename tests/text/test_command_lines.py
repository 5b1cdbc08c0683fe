import shlex
import sys

import pytest

from examgen.text.command_lines import command_line, quoted


def test_a_posix_shell_reads_back_each_word(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    words = ["examgen", "my exam", "Prüfung", "", "it's", '"a"', "$HOME", "a\\b", "[[1,2]]", "~x", "#1"]
    assert shlex.split(command_line(*words)) == words


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        (r"course\Prüfung.yaml", r"course\Prüfung.yaml"),
        (r"C:\My exams\final", r'"C:\My exams\final"'),
        ("R&D", '"R&D"'),
        ("", '""'),
        ("my exam\\", r'"my exam\\"'),
        ('a "b"', r'"a \"b\""'),
        ("Bob's $x", "'Bob''s $x'"),
    ],
)
def test_windows_gets_the_quotes_that_its_shells_take(monkeypatch, word, expected):
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(word) == expected
