import json

import pytest
from pydantic_core import to_json
from support.classes import Class, alike, numeric

import examgen
from examgen.record import hashed_json
from examgen.record.checksums import failing_codes
from examgen.record.codes import paper_code
from examgen.record.hashed_json import json_to_hash


@pytest.fixture
def install_pydantic(monkeypatch):
    """Returns a function that has 1e17 written in one way, as some version of pydantic does."""

    def install(spelling):
        def write(values):
            return to_json(values).replace(b"e+17", b"e17").replace(b"e17", spelling)

        monkeypatch.setattr(hashed_json, "to_json", write)

    return install


def test_numbers_have_the_spelling_that_stored_checksums_rely_on():
    numbers = [2, 2.0, -0.0, 0.1 + 0.2, 1e15, 1e16, -1.5e300, 1e-5, 1e-6, 10**20]
    assert json_to_hash(numbers) == (
        b"[2,2.0,-0.0,0.30000000000000004,1000000000000000.0,1e+16,-1.5e+300,0.00001,1e-6,"
        b"100000000000000000000]"
    )


@pytest.mark.parametrize("exponent", [b"e", b"e+"])
def test_text_that_looks_like_a_number_stays_as_it_is(exponent):
    written = json_to_hash(['é "[1e5, 1e+5]\\', {"x": 1e16}], exponent)
    assert written == r'["é \"[1e5, 1e+5]\\",{"x":1%s16}]'.encode() % exponent


@pytest.mark.parametrize(("then", "now"), [(b"e17", b"e+17"), (b"e+17", b"e17")])
def test_a_record_with_a_large_number_opens_with_another_pydantic(install_pydantic, tmp_path, then, now):
    install_pydantic(then)
    exam = Class(tmp_path, alike(numeric(6e17, tolerance=1e15)))
    install_pydantic(now)
    assert examgen.load_exam(exam.folder).variants[0].parts[0].answer == 6e17


@pytest.mark.parametrize("spelling", ["6e17", "6e+17"])
def test_a_record_without_checksums_may_have_either_spelling_in_its_codes(spelling):
    hashed = f'[["paper",1],0,[["flops",{{"budget":{spelling}}},[]]]]'
    question = {"id": "flops", "given": {"budget": json.loads(spelling)}, "parts": []}
    record = {"seed": "1", "variants": [{"code": paper_code("1", hashed.encode()), "questions": [question]}]}
    assert not failing_codes(record)
    question["given"]["budget"] = 7e17
    assert failing_codes(record)


def test_a_large_input_gives_the_same_code_with_another_pydantic(install_pydantic, write):
    question = write("{type: numeric, given: {x: 6.0e+17}, text: Scale << x >>., answer: x / 1e16}")
    codes = set()
    for spelling in (b"e17", b"e+17"):
        install_pydantic(spelling)
        codes.add(examgen.generate(question, seed=1).variants[0].code)
    assert len(codes) == 1
