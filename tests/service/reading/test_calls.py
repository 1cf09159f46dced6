"""Calls and OKs, with play 7 open: two Queens from Sam. The examples are model-written."""

import pytest

from engine.cards import Rank, Suit
from service.model.commands import Call, Situation
from service.reading import read
from tests.service.reading.situations import JACK, ZOE, brief, rows, turn, window

TABLE = """
    call: bs | BS | B.S.!! | b s | b/s | ＢＳ | bsss | bs bs bs | BS 😂 | bs ♥️ | /bs | bs lol
    call: I doubt it | doubt it | Cheat! | cheater | bluff | liar | LIAR LIAR | cap | lies | call
    call: i call bs | I'm calling BS | calling bs | that's bs | that’s a lie | you're lying
    call: bullshit | bull shit | bulshit | bullsh*t | total bs | bs on that | I call bs on you
    call: challenge | chalenge | i challenge | ok bs | i don't believe you | you liar | liarrr
    call: I call your bluff | bs please | ha, bs dude | nah bs | no way, bs
    call named: bs queens | bs sam | bs 2 queens | bs on sam | bs #7 | #7 bs | bs 7 | BS, Sam!
    call named: bs on sam's queens | bs two Qs | bs q | Sam is lying | sam bs | bs @sam | bs - Sam
    call named: i call bs on Sam | bs on the queens | bs sam 2 queens | liar sam | bs #7 sam
    call named: bs on play 7 | sam's bluffing | bs quens
    call astray: bs 9s | bs jack | bs zoe | bs 3 queens | bs #6 | bs sam kings
    call astray: bs hearts | bs zoë queens
    call: yeah bs | i think that's bs | bs u liar
    ask call: No, BS! | be as | bees | vs | no way
    OK: ok | OK! | okay | o.k. | k | kk | okkk | ok ok | ok thanks | no bs | not bs | no cap
    OK: 👍 | 👍🏿 | 👍👍 | ok 👍 | I believe you | let it go | pass | k thanks | fine | alright
    RULES: what is bs | what does bs mean
    ask call: this game is bs | bs k k 7 | bs? | don't call bs | is that bs? | bs on bob | bs bob
    UNREADABLE: i'm bluffing
    UNREADABLE: call me later | 👎 | 😂 | 👍😂 | lol
    UNREADABLE: call mom | cheat sheet | i will call you
    HINT: should i call bs
"""


@pytest.mark.parametrize(("text", "reading"), rows(TABLE))
def test_in_a_window(text, reading):
    assert brief(read(text, window())) == reading


@pytest.mark.parametrize(
    ("text", "situation", "reading"),
    [
        ("bs jack", window(by=JACK), "call named"),
        ("bs jack", window(claim=Rank.JACK), "call named"),
        ("bs Zoë", window(by=ZOE), "call named"),
        ("bs diamonds", window(claim=Suit.DIAMONDS), "call named"),
        ("bs 8s", window(claim=Rank.EIGHT), "call named"),
        ("bs", turn(), "call"),
        ("bs sam", turn(), "call astray"),
    ],
)
def test_naming_a_play(text, situation, reading):
    assert brief(read(text, situation)) == reading


@pytest.mark.parametrize("text", ["bs", "cheat", "bs queens", "bs #7"])
def test_a_call_with_no_game_is_still_a_call(text):
    assert read(text, Situation()) == Call()
