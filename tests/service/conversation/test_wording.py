"""Texts that must read well aloud, whoever and however many they are about."""

import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from engine.cards import DECK, RANKS, Suit
from engine.games import GAMES
from engine.protocol import Setup
from service.languages import CODES
from service.languages.fitting import fit
from service.model.names import Name
from service.model.next_steps import NextStep, Plays
from service.model.segments import segments
from service.notices import answers, ending, news
from service.notices.recipient import Recipient, Viewpoint
from service.wording.choices import LONGEST_LABEL, suggested_plays
from tests.support.evenings import make_a_move, play_out
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

NAMES = [Name("Ana", "Ana"), Name("Jose", "José"), Name("Inaki", "Iñaki")]


def worded(notice, seat, language, view=None):
    to = Recipient(Viewpoint(seat, NAMES, view=view, language=language), plain=False)
    return fit(notice.words(to), plain=False)[0]


@pytest.mark.parametrize(
    ("reader", "winners", "english", "spanish"),
    [
        (0, (0, 1), "You win, and José wins too.", "Ganas tú, y también José."),
        (
            0,
            (0, 1, 2),
            "You win, José wins and Iñaki wins too.",
            "Ganas tú, y también José e Iñaki.",
        ),
        (0, (1, 2), "José wins, and Iñaki wins too.", "Gana José, y también Iñaki."),
        (
            None,
            (0, 1, 2),
            "Ana wins, José wins and Iñaki wins too.",
            "Gana Ana, y también José e Iñaki.",
        ),
    ],
)
def test_a_tie_is_a_whole_sentence_in_which_a_script_finds_each_winner(
    reader, winners, english, spanish
):
    tie = ending.who_won(winners, at_limit=True)
    assert worded(tie, reader, "en") == f"A tie on fewest cards! {english}"
    assert worded(tie, reader, "es") == f"¡Empate con menos cartas! {spanish}"


@pytest.mark.parametrize(
    ("seats", "english", "spanish"),
    [
        ([0], "You lead, with", "Vas ganando, con"),
        ([1], "José leads, with", "Va ganando José, con"),
        ([1, 0], "The lead is shared by you and José, with", "Van ganando tú y José, con"),
    ],
)
def test_a_sentence_agrees_with_its_list(seats, english, spanish):
    view = FakeConversation().deal(Ana="A", Bo="2", Cy="3").group.view(0)
    assert worded(answers.leaders(seats), 0, "en", view).startswith(english)
    assert worded(answers.leaders(seats), 0, "es", view).startswith(spanish)


def test_you_are_never_the_object_of_a_list_in_spanish():
    assert "tú y José desempatan" in worded(news.playoff_starts((0, 1)), 0, "es")
    conversation = FakeConversation().deal(Ana="A 7", Bo="2 9", Cy="3 4")
    conversation.text("Ana", "español")
    assert "Aun hay 3 min. Tu turno: Ases" in conversation.text("Ana", "estado")
    conversation.text("Ana", "7")
    assert "Faltan Bo y Cy por responder" in conversation.text("Ana", "estado")
    conversation.text("Bo", "ok")
    assert "Falta Cy por responder" in conversation.text("Ana", "estado")


def test_a_game_against_one_rival_opens_in_good_spanish():
    conversation = FakeConversation().gather("Ana", "Bo")
    for who in ("Ana", "Bo"):
        conversation.text(who, "español")
    conversation.text("Ana", "repartir fiesta")
    openings = [conversation.last(who).partition("!")[0] for who in ("Ana", "Bo")]
    assert {"¡Mentiroso fiesta con Bo", "¡Mentiroso fiesta con Ana"} & set(openings)


def test_a_numbered_name_does_not_run_on_into_its_count():
    conversation = FakeConversation(max_plays=3).gather("Alex", "Cy")
    conversation.text("Bo", f"join {conversation.group.code} Alex")
    conversation.text("Alex", "deal quick")
    assert re.search(r"Alex 2: \d", conversation.text("Cy", "status"))
    play_out(conversation)
    assert re.search(r"Left: .*Alex 2: \d", conversation.last("Cy"))
    assert re.search(r"Left: .*Cy \d", conversation.last("Cy"))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("solo", ["solo", "jugar solo", "solo matching"])
def test_a_player_alone_with_no_name_is_only_ever_you(solo, seed):
    conversation = FakeConversation(seed)
    conversation.text("Ann", solo)
    made_up = conversation.group.seats[0].name.shown
    while conversation.group.table:
        if conversation.group.view(0).can_call and conversation.group.view().plays % 3 == 0:
            conversation.text("Ann", "bs")
        else:
            make_a_move(conversation, conversation.group.code)
    assert re.search(r"(Left|Quedan): .*(you|tu) \d", conversation.last("Ann"))
    for body in (
        "recap",
        "score",
        "who won?",
        "status",
        "games",
        "again",
        "status",
        "pause",
        "resume",
        "finish",
        "finish",
    ):
        conversation.text("Ann", body)
    assert made_up not in conversation.transcript


def test_nor_does_their_page_make_up_a_name():
    pages = FakePages()
    pages.text("Ann", "solo")
    pages.open("Ann")
    assert pages.view("Ann").seats[0].name == "You"


@pytest.mark.parametrize("rules", ["quick", "party", "matching quick"])
def test_rules_in_a_lobby_are_those_of_the_game_that_was_chosen(rules):
    conversation = FakeConversation().gather("Ann", "Bo", new=f"new {rules}")
    chat = FakeChat().gather("Ann", "Bo", new=f"/new {rules}")
    for answer in (conversation.text("Bo", "rules"), chat.press("Eve", "Rules")):
        assert answer.lower().startswith(rules.split()[-1]) and "fewest" in answer


@pytest.mark.parametrize("game", ["cheat", "quick", "matching"])
@pytest.mark.parametrize("language", ["english", "espanol"])
def test_rules_say_to_text_cards_only_where_that_is_how_to_play(game, language):
    chat, pages = FakeChat().gather("Ann", new=f"/new {game}"), FakePages()
    chat.type("Ann", f"/{language}")
    pages.gather("Ann", new=f"new {game}").text("Ann", language)
    by_sms = pages.text("Ann", "rules")
    pages.open("Ann")
    to_text = re.compile("text|escribe", re.IGNORECASE)
    assert to_text.search(by_sms) and segments(by_sms) <= 2
    assert not to_text.search(chat.type("Ann", "/rules") + pages.view("Ann").rules)


def test_a_host_who_slept_through_the_deal_is_not_blamed():
    conversation = FakeConversation().gather("Ann", "Bo", "Cy", new="new slow")
    conversation.wait(43 * 3600)
    assert conversation.group.morning_for(conversation.group.seats[0], conversation.now)
    conversation.text("Bo", "deal quick")
    conversation.wait(12 * 3600)
    told = " ".join(conversation.inbox["Ann"])
    assert "Bo used DEAL for you while you were away." in told and "been quiet" not in told


def test_a_window_is_explained_until_its_reader_has_answered_three():
    conversation = FakeConversation().deal(Ann="A 2 3 4", Bo="5 6 7 8", Cy="9 10 J Q", Di="K K K K")
    for who in ("Ann", "Bo", "Cy"):
        conversation.text(who, "1 card")
        assert "Text BS within 45s to call it" in conversation.last("Di")
        conversation.text("Di", "ok")
        conversation.wait(46)
    conversation.text("Di", "1 card")
    conversation.wait(46)
    conversation.text("Ann", "1 card")
    assert conversation.last("Di").endswith("pile 5). BS or OK? (45s)")
    assert "to call it, or OK to let it go" in conversation.last("Cy")
    assert "Text BS within 45s to call Ann's" in conversation.text("Di", "hand")


def test_a_button_for_a_long_game_says_how_long():
    chat = FakeChat().gather("Ann", "Bo", "Cy")
    assert "Ann taps Deal quick (10 min), party (20 min) or full (2 hours)." in chat.last(CHAT)
    assert chat.labels()[1:4] == ["Deal quick", "Deal party", "Deal full (2 hours)"]
    chat.type("Ann", "/whosin")
    assert chat.labels()[-1] == "Deal (2 hours)"


def test_a_game_of_weeks_is_not_offered_but_can_be_had():
    chat = FakeChat().gather("Ann", "Bo", "Cy", new="/new slow")
    assert "full" not in f"{chat.last(CHAT)} {chat.labels()}"
    pages = FakePages().gather("Ann", "Bo", "Cy", new="new slow")
    pages.open("Ann")
    assert [button.label for button in pages.view("Ann").buttons].count("Deal") == 1
    pages.tap("Ann", "DEAL")
    pages.put_down("Ann")
    pages.wait(24 * 3600)
    assert re.search(r"(take|takes) about 24 days", " ".join(pages.inbox["Bo"] + pages.inbox["Cy"]))


def test_whoever_chooses_a_chats_language_gets_their_answers_in_it():
    chat = FakeChat().gather("Ann", "Bo")
    chat.type("Bo", "/language")
    chat.press("Bo", "Español")
    assert chat.press("Bo", "Unirme") == "Ya estás dentro."


@pytest.mark.parametrize("language", CODES)
def test_no_label_of_a_play_is_cut_short(language):
    game = GAMES["matching"]
    view = game.view(game.deal(Setup(3), Random(1))[0], 0)
    for first, second in combinations(DECK, 2):
        seen_from = Viewpoint(
            0, NAMES, "matching", (), replace(view, hand=(first, second)), language
        )
        to = Recipient(seen_from, plain=False)
        endings = tuple(
            word.lower()
            for claim in (*RANKS, *Suit)
            for word in (to.plural(claim), to.symbol(claim))
        )
        for choice in suggested_plays(NextStep(Plays()), to):
            assert len(choice.label) <= LONGEST_LABEL and choice.label.lower().endswith(endings)


def test_a_player_alone_is_not_asked_to_sign_up():
    conversation = FakeConversation(max_plays=3)
    conversation.text("Ann", "solo")
    play_out(conversation)
    assert conversation.text("Ann", "status").endswith("Text AGAIN for a rematch.")
