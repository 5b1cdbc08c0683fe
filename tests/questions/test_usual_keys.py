import pytest

from examgen.questions.file_keys import FileKeys
from examgen.questions.usual_keys import UsualKeys, usual_keys


@pytest.mark.parametrize("name", sorted(UsualKeys.model_fields.keys() - {"parts"}))
def test_a_key_is_checked_as_in_any_other_file(name):
    assert repr(UsualKeys.model_fields[name]) == repr(FileKeys.model_fields[name])


@pytest.mark.parametrize("data", [None, {"parts": [{}]}, {"tolerance": 0.1}, {"decimals": -1}])
def test_parts_other_keys_and_faults_are_left_to_the_whole_model(data):
    assert usual_keys(data) is None
