import pytest

from service.model.names import Name, NameProblem, short_name
from service.reading.name_matching import same_name
from service.reading.names import names_from_profile, read_name

ORDINARY = """Ann Jack Will May Al Bo Cy Di Ed Jo AJ JD KC Kay Ty Mark Max Sam Hans Dee Art Bill
    Cass Cassidy Dickon Hancock Nigel Sussex Kingsley Queenie Mac McKay DeShawn Player2 Jay Jax
    Asa Ada Ash Jas Nick Harshit Yamashita Tim Ken Kim Ren Eve Ben Sol Joy"""


@pytest.mark.parametrize("name", ORDINARY.split())
def test_an_ordinary_name_is_kept_as_it_is(name):
    assert read_name(name) == Name(name, name)


@pytest.mark.parametrize(
    ("typed", "plain", "shown"),
    [
        ("ann", "Ann", "Ann"),
        ("Zoë", "Zoe", "Zoë"),
        ("Zoe\u0308", "Zoe", "Zoë"),
        ("élise", "Elise", "Élise"),
        ("José", "Jose", "José"),
        ("O’Brien", "OBrien", "O'Brien"),
        ("Mary-Jo", "MaryJo", "Mary-Jo"),
        ("J.R.", "JR", "JR"),
        ("ann.com", "Anncom", "Anncom"),
        ("李明", "LiMing", "李明"),
        ("Иван", "Ivan", "Иван"),
        ("प्रिया", "Priya", "प्रिया"),
        ("𝓐𝓷𝓷", "Ann", "Ann"),
        (" *Ann* 🎉", "Ann", "Ann"),
        ("A\u200bn\u202en", "Ann", "Ann"),
        ("<Ann>", "Ann", "Ann"),
        ("Christopher", "Christopher", "Christopher"),
        ("mary  jane", "Mary Jane", "Mary Jane"),
        ("Ann\nK.", "Ann K", "Ann K"),
        ("Zoë King", "Zoe King", "Zoë King"),
        ("张张张张张", "ZhangZhangZhangZhang", "张张张张张"),
    ],
)
def test_spellings(typed, plain, shown):
    assert read_name(typed) == Name(plain, shown)


RESERVED = """You your Hand Cards Got Bluffline wins played called Nobody Y0u STOP ЅТОР Help bs
    B.S. ok new Join quick Slow matching bot hard X Z yes K King queens hearts 7 42 seven kk7 8d
    Liar fuck FuckYou sh1t a55 Bitch"""
PROBLEMS = {
    NameProblem.EMPTY: ["", " ", "\u200b", "\u3164", "\u2800", "😈", "---", "\u0301", "♥"],
    NameProblem.TOO_MANY_WORDS: ["Mary Jane Watson", "<b>Ann</b>"],
    NameProblem.TOO_LONG: ["Bartholomew Christopher", "A" + "b" * 20, "Z" + "\u0336" * 40 + "oe"],
    NameProblem.RESERVED: [
        *RESERVED.split(),
        "Your Turn",
        "Ann Wins",
        "Bo Hand",
        "Bo 7",
        "B S",
        "Bo Shit",
    ],
}


@pytest.mark.parametrize(
    ("typed", "problem"), [(typed, why) for why, names in PROBLEMS.items() for typed in names]
)
def test_problems(typed, problem):
    assert read_name(typed) is problem


@pytest.mark.parametrize(
    ("profile", "name"),
    [
        ("Ann Lee", Name("Ann", "Ann")),
        ("🔥 zoë 🔥", Name("Zoe", "Zoë")),
        ("King Bartholomew Smith", Name("Bartholomew", "Bartholomew")),
        ("🔥", None),
        ("STOP", None),
    ],
)
def test_a_profile_gives_its_first_usable_word(profile, name):
    assert next(iter(names_from_profile(profile)), None) == name


@pytest.mark.parametrize(
    "pair",
    ["Ann ANN", "Zoë zoe", "Mary-Jo MaryJo", "Bo B0", "Al AI", "Al A1", "Bo Во", "李明 LiMing"],
)
def test_same_name(pair):
    a, b = pair.split()
    assert same_name(a, b)
    assert same_name(b, a)


@pytest.mark.parametrize("pair", ["Ann Anna", "Bo Jo", "Lia Ila", "Ali All", "李明 李娜"])
def test_different_names(pair):
    assert not same_name(*pair.split())


@pytest.mark.parametrize(
    ("name", "other", "short"),
    [
        ("Mary Jane", "Bo", "Mary"),
        ("Mary Jane", "Mary", "Mary J"),
        ("Mary Jane", "Mary Jo", "Mary Jane"),
        ("Christopher", "Bo", "Christophe"),
        ("Christopher", "Christophe", "Christopher"),
        ("Ann", "Anna", "Ann"),
    ],
)
def test_a_short_name_could_be_nobody_else(name, other, short):
    group = [read_name(name), read_name(other)]
    assert short_name(group[0], group) == short
