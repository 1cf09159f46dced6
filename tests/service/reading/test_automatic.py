"""Reactions, automatic replies and signatures. The examples are model-written."""

import pytest
from msgspec.structs import replace

from service.model.commands import Situation, Word
from service.reading import read
from tests.service.reading.situations import brief, on_deck

OURS = "#7 Sam played 2 Queens. Text BS within 45s"
REACTIONS = [
    "Liked “{}”",
    'Loved "{}"',
    "Laughed at “{}",
    "Emphasised ‘{}’",
    "Removed a like from “{}”",
    "Reacted 😂 to “{}”",
    "\u200a\u200b👍\u200b to “\u200a{}\u200a”\u200a",
    "Le gustó “{}”",
    "A ajouté un « J’aime » à « {} »",
    "Gefällt „{}“",
    "„{}“ mit einem Herz markiert",
    "Curtiu “{}”",
    "Понравилось «{}»",
    "“{}”に「いいね」と応答",
    "赞了“{}”",
    "أعجب بـ “{}”",
]


@pytest.mark.parametrize("situation", [Situation(), on_deck()])
@pytest.mark.parametrize("quoted", [OURS, "Text JOIN BXTMR to +15550100", "Hand: K K 7."])
@pytest.mark.parametrize("reaction", REACTIONS)
def test_a_reaction_gets_no_answer(reaction, quoted, situation):
    assert read(reaction.format(quoted), situation) is Word.AUTOMATIC


@pytest.mark.parametrize(
    "text",
    [
        "Liked “BS”",
        "👍 to “kings”",
        "Loved an image",
        "I’m driving with Focus turned on.",
        "I'm driving with Do Not Disturb While Driving turned on. I'll see your message later.",
        "(I’m not receiving notifications. If this is urgent, reply “urgent” to send one.)",
        "I'm driving - Sent from My Car",
        "Driving, can't text",
        "Auto-reply: back in 10",
        "[Auto Reply] Away until 7",
        "Sorry, I can't talk right now.",
        "Free Msg: Unable to send message - Message Blocking is active.",
        "Estoy conduciendo con el modo de concentración activado.",
        "Je conduis. Je verrai votre message plus tard.",
        "運転中です",
    ],
)
def test_an_automatic_reply_gets_no_answer(text):
    assert read(text, on_deck()) is Word.AUTOMATIC


@pytest.mark.parametrize(
    "signature",
    [
        "\n\nSent from my iPhone",
        " Sent from my Galaxy S23",
        " - Sent from my car",
        "\nGet Outlook for Android",
        "\nEnviado desde mi iPhone",
        "\n-- \nAnn Lee\nAcme Ltd, 555-0100",
        "\r\n-Ann",
        "\n~*Live Laugh Love*~",
        "\nThanks,\nAnnie",
        "\nAnn",
        " -ann",
        " ~Ann~",
        " — Annie",
    ],
)
@pytest.mark.parametrize(
    ("text", "reading"), [("k k 7", "K K 7"), ("bs", "call"), ("hand", "HAND"), ("ok", "OK")]
)
def test_a_signature_is_cut_off(text, reading, signature):
    assert brief(read(text + signature, on_deck())) == reading


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("k\nk\n7", "K K 7"),
        ("- k\n- k\n- 7", "K K 7"),
        ("k k\n-7", "K K 7"),
        ("k k - Seven", "K K 7"),
        ("k k\n- sevne", "ask K K 7"),
        ("7\n- as queens", "NOT_DUE"),
        ('play "k k 7 as kings"', "K K 7"),
        ("7\n- and the rest", "UNREADABLE"),
        ("7\nno wait", "UNREADABLE"),
        ("7\n- actually hold on", "UNREADABLE"),
        ("7\nis what I would play", "UNREADABLE"),
    ],
)
def test_no_part_of_a_request_passes_for_a_signature(text, reading):
    assert brief(read(text, on_deck())) == reading


@pytest.mark.parametrize(
    ("text", "reading"), [("7\n-Jack", "ask 7"), ("7 jack", "7 J"), ("bs -Jack", "ask call")]
)
def test_jack_signs_his_texts(text, reading):
    assert brief(read(text, replace(on_deck("7 J"), names=(("Jack",), ("Sam",))))) == reading
