import pytest
from support.commands import problems_of

from examgen import list_questions
from examgen.files.cache import entries_folder


def test_a_large_bank_is_listed_as_it_is_now(write, tmp_path):
    for n in range(40):
        write(f"title: Old {n}\nanswer: 1", f"bank/own/q{n:02}.yaml")

    def titles():
        return [entry.title for entry in list_questions(topics="own", bank=tmp_path / "bank")]

    assert titles() == titles() == [f"Old {n}" for n in range(40)]
    write("title: Newer\nanswer: 1", "bank/own/q00.yaml")
    (tmp_path / "bank/own/q01.yaml").unlink()
    assert titles()[:2] == ["Newer", "Old 2"]
    write("title: [", "bank/own/q02.yaml")
    write("a: 1\na: 2", "bank/own/q03.yaml")
    assert len(problems_of(titles)) == len(problems_of(titles)) == 2


@pytest.mark.parametrize("junk", [b"[1,2]", b"", b"7", b"\xff\x00", b'[["a", 1]]', b"[" * 5000, None])
def test_a_damaged_index_is_rebuilt(tmp_path, monkeypatch, junk):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    listed = list_questions()
    index = entries_folder() / "questions-1"
    whole = index.read_bytes()
    index.write_bytes(whole.replace(b'"title"', b'"name"') if junk is None else junk)
    assert list_questions() == listed
    assert index.read_bytes() == whole
