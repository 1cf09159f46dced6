import pytest

from service.model.segments import is_gsm7, segments


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a" * 160, 1),
        ("a" * 161, 2),
        ("a" * 306, 2),
        ("a" * 307, 3),
        ("[" + "a" * 158, 1),
        ("[" + "a" * 159, 2),
        ("a" * 152 + "[" + "a" * 152, 3),
        ("♠" + "a" * 69, 1),
        ("♠" + "a" * 70, 2),
        ("😜" + "a" * 68, 1),
        ("a" * 66 + "😜" + "a" * 66, 3),
    ],
)
def test_segments_are_counted_as_twilio_bills_them(text, expected):
    assert segments(text) == expected


def test_one_character_can_leave_gsm7():
    assert is_gsm7("é€{}\n")
    assert not any(is_gsm7(char) for char in "♠’`çá")
