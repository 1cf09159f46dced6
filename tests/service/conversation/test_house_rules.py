"""Choosing house rules and playing by them: by text, by buttons, in a group chat and on a page."""

import re
from pathlib import Path
from random import Random

import pytest

from engine.cards import Deck
from engine.games import CHEAT, GAMES
from engine.house_rules import RIVALS, rules_for
from service.button_data import MOST_BYTES
from service.channels.buttons import data_of
from service.games import voice_of
from service.games.house_rules import VARIANTS
from service.languages import CODES, language_for
from service.model.commands import Situation
from service.model.segments import segments
from service.reading import read
from tests.service.reading.situations import brief, on_deck, rows, seated, turn, window
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

ROOT = Path(__file__).parents[3]
HANDS = {"Ann": "4 7 7 9 K", "Bo": "A 6 6 8 Q", "Cy": "2 3 5 10 J"}
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K"


def lobby(new="new"):
    return FakeConversation().gather(*HANDS, new=new)


def dealt(rules, kind=FakeConversation, **hands):
    return kind().deal(f"{'/' * (kind is FakeChat)}deal {rules}", **(HANDS | hands))


@pytest.mark.parametrize(
    ("text", "rules"),
    rows("""
    updown: SET updown | up or down | One above or below | British rules | set up/down
    updown: let's play British rules | can we play up or down please? | set higher or lower
    higher: set higher | equal or higher | Same or higher please | set hihger
    onerank: Indian rules | SET one rank | same rank | we play Indian style
    passing: allow passing | set passing on | with passing | Can we allow passing?
    jokers: with jokers | Jokers! | add jokers | jokers wild | SET JOKERS
    twodecks: juguemos con dos barajas | 2 decks | two decks | set double deck | let's use two decks
    jokers twodecks: with jokers and two decks | I want to play with jokers and 2 decks
    updown: ajuste subebaja | reglas británicas | jugamos con las reglas inglesas
    jokers twodecks: con comodines y dos barajas
    onerank: reglas indias | ajuste un solo valor
    passing: ajuste pases | quiero poder pasar
    higher: ajuste igual o mayor
    """),
)
def test_a_host_chooses_a_rule_in_their_own_words(text, rules):
    conversation = lobby()
    conversation.text("Ann", text)
    assert (conversation.group.house_rules, conversation.group.table) == (
        tuple(rules.split()),
        None,
    )


@pytest.mark.parametrize(
    ("text", "rules"),
    rows("""
    party onerank: DEAL party onerank | deal party, Indian rules | repartir fiesta unvalor
    quick jokers: deal quick with jokers | Please deal a quick game with jokers | quick jokers
    quick jokers: let's play quick with jokers
    updown twodecks: deal up or down with 2 decks
    """),
)
def test_a_deal_takes_rules_and_states_them(text, rules):
    conversation = lobby()
    conversation.text("Ann", text)
    assert conversation.group.view().house_rules == tuple(rules.split())
    for name in VARIANTS.keys() & rules.split():
        assert any(form in conversation.last("Bo") for form in VARIANTS[name].sentence.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "can I pass?",
        "is passing allowed?",
        "are there jokers?",
        "start a game with my indian friends",
    ],
)
def test_a_rule_that_is_only_mentioned_is_neither_chosen_nor_described(text):
    conversation = lobby()
    assert "Cheat (" not in conversation.text("Ann", text)
    assert conversation.group.house_rules == ()


@pytest.mark.parametrize("text", ["house rules", "House rules?", "house rules please"])
def test_asking_for_the_house_rules_lists_those_on_offer_or_those_in_force(text):
    conversation = lobby("new jokers")
    assert "updown, higher, onerank" in conversation.text("Ann", text)
    assert "two Jokers" in conversation.text("Bo", text)
    assert "two Jokers" in dealt("jokers").text("Ann", text)


def test_the_house_rules_can_be_asked_for_in_spanish():
    conversation = lobby("new jokers")
    for name in ("Ann", "Bo"):
        conversation.text(name, "español")
    assert "subebaja, superior" in conversation.text("Ann", "reglas de la casa")
    for text in ("reglas de la casa", "¿cuáles son las reglas de la casa?"):
        assert "Mentiroso (comodines):" in conversation.text("Bo", text)


@pytest.mark.parametrize(
    ("text", "rules"), [("no house rules", ()), ("clockwise", ("clockwise", "jokers"))]
)
def test_a_rule_that_is_no_length_does_not_deal_by_itself(text, rules):
    conversation = lobby("new jokers")
    conversation.text("Ann", text)
    assert (conversation.group.house_rules, conversation.group.table) == (rules, None)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("sin reglas de la casa", ()),
        ("Sin reglas de la casa", ()),
        ("Sin reglas especiales, por favor", ()),
        ("Clásico.", ()),
        ("en orden", ("clockwise", "jokers")),
        ("destape", ("reveal", "jokers")),
    ],
)
def test_a_rule_can_be_chosen_by_its_spanish_name_alone(text, rules):
    conversation = lobby("new jokers")
    conversation.text("Ann", "español")
    conversation.text("Ann", text)
    assert (conversation.group.house_rules, conversation.group.table) == (rules, None)


def test_a_group_keeps_its_rules_until_they_are_switched_off():
    conversation = lobby("new updown")
    for text, rules in [
        ("set jokers", "updown jokers"),
        ("set quick", "quick updown jokers"),
        ("set higher", "quick higher jokers"),
        ("set full", "higher jokers"),
        ("new party", "party higher jokers"),
        ("no jokers", "party higher"),
        ("jokers and passing", "party higher passing jokers"),
        ("turn off passing", "party higher jokers"),
        ("sin comodines", "party higher"),
        ("set 2 decks", "party higher twodecks"),
        ("set one deck", "party higher"),
        ("set classic", ""),
    ]:
        conversation.text("Ann", text)
        assert conversation.group.house_rules == tuple(rules.split()), text


def test_solo_stays_quick_with_a_rule_and_matching_bluff_has_none():
    conversation = FakeConversation()
    assert "has no jokers rule" in conversation.text("Ann", "solo matching jokers")
    conversation.text("Ann", "solo updown")
    assert conversation.group.house_rules == ("quick", "updown")


@pytest.mark.parametrize("keyword", ["new", "solo", "deal", "set"])
def test_rival_rules_get_a_question_and_one_word_brings_the_rest(keyword):
    conversation = FakeConversation() if keyword in ("new", "solo") else lobby()
    asked = conversation.text("Ann", f"{keyword} party updown higher jokers")
    assert "Which do you want? Text UPDOWN or HIGHER." in asked
    assert not any(group.house_rules for group in conversation.groups.values())
    conversation.text("Ann", "Higher")
    assert conversation.group.house_rules == ("party", "higher", "jokers")
    assert bool(conversation.group.table) == (keyword in ("solo", "deal"))


def test_the_estimates_allow_for_the_rules():
    def minutes_for_full(new):
        count, unit = re.search(r"FULL \((\d+) (\w)", lobby(new).text("Ann", "status")).groups()
        return int(count) * (60 if unit == "h" else 1)

    assert minutes_for_full("new higher") * 3 < minutes_for_full("new")


def test_the_deal_warns_where_a_short_game_often_reaches_its_limit():
    assert "often runs" in lobby().text("Ann", "deal quick passing")
    assert "often runs" not in lobby().text("Ann", "deal quick updown")


def with_claim(command):
    claim = getattr(command, "claim", None)
    return brief(command) + (f" as {claim.symbol}" if claim else "")


@pytest.mark.parametrize(
    ("text", "reading"),
    rows("""
    7 7 as 7: 2 sevens | 7 7 | sevens | two 7s | all my 7s
    7 as 7: 1 seven | one 7 | a seven | 7
    K 4 as 7: k 4 as sevens | K, 4 as 7s | K and 4 as 7
    7 7 Joker as 7: 3 sevens | 7 7 joker | two sevens and a joker
    Joker as 8: joker as eights | 1 eight
    declare KS 4S: k 4
    declare KS: k | the king
    declare JokerS: joker
    declare 2S 7S: 2 7
    NOT_DUE: 2 kings | k 4 as nines | kings | 7 as jokers
    ask 7 7: 2 cards
    NO_PASSING: pass
    """),
)
def test_a_play_where_the_rank_is_chosen(text, reading):
    situation = turn("6 7 8", "2 4 7 7 K Joker", rules=("updown", "jokers"))
    assert with_claim(read(text, situation)) == reading


def test_an_ace_and_a_joker_are_not_taken_for_one_joker():
    situation = turn("A", "A 4 Joker", rules=("jokers",))
    assert brief(read("A Joker", situation)) == "ask Joker or A Joker"


@pytest.mark.parametrize(
    ("text", "reading"),
    rows("""
    7 7 7 7 7 7: 6 sevens | 7 x6 | 7(x6) | 7 7 7 7 7 7 | sevens
    6 7: 6 7
    WRONG_COUNT: 9 sevens
    """),
)
def test_two_decks_allow_bigger_plays(text, reading):
    assert brief(read(text, turn("7", "2 3 6 7 7 7 7 7 7 K", rules=("twodecks",)))) == reading


def test_a_joker_is_a_card_only_where_the_deck_has_one():
    for text in ("you joker", "joker", "tengo un comodín"):
        assert brief(read(text, seated(window()))).startswith("talk")
        assert not brief(read(text, seated(window(rules=("jokers",))))).startswith("talk")


def test_pass_is_a_pass_for_the_next_player_and_lets_a_play_go_for_the_others():
    for text in ("PASS", "I'll pass, thanks", "skip", "paso"):
        known = {"rules": ("passing",), "language": "es" if text == "paso" else "en"}
        readings = [brief(read(text, each(**known))) for each in (turn, on_deck, window)]
        assert readings == ["PASS", "PASS", "OK"]


@pytest.mark.parametrize("code", CODES)
def test_the_text_that_we_suggest_makes_exactly_that_play(code):
    rng, voice, game = Random(0), voice_of(CHEAT, language_for(code)), GAMES[CHEAT]
    for _ in range(300):
        rules = ("jokers", *rng.choice([(), ("twodecks",)]))
        deck = Deck(decks=len(rules), jokers=2).cards
        hand = " ".join(card.rank.symbol for card in sorted(rng.sample(deck, rng.randint(1, 30))))
        due = rng.choice([RANKS, "A 2 3", "K", "2", "5"])
        view = turn(due, hand, rules=rules).view
        claim, count = rng.choice(view.claims), rng.choice(view.play_sizes[: len(view.hand)])
        cards = game.pick(view, count, claim)
        typed = voice.as_typed(cards, claim, view)
        play = read(typed, Situation(CHEAT, view, language=code))
        assert with_claim(play) == f"{' '.join(c.rank.symbol for c in cards)} as {claim.symbol}", (
            typed
        )


def test_a_wrong_answer_to_which_rank_keeps_the_cards():
    conversation = dealt("updown")
    conversation.text("Ann", "7 7")
    assert "Sixes, Sevens or Eights" in conversation.text("Bo", "A Q")
    assert "What do you call A Q?" in conversation.text("Bo", "queens")
    assert conversation.text("Bo", "sixes").startswith("Got it: A Q as 2 Sixes.")


def test_a_pass_sends_only_the_next_prompt_and_the_rest_hear_of_it_with_the_next_play():
    conversation = dealt("passing", Di="2 2 4")
    for who, text in [("Ann", "4"), ("Cy", "ok"), ("Di", "ok")]:
        conversation.text(who, text)
    before = len(conversation.sent)
    conversation.text("Bo", "pass")
    (prompt,) = conversation.sent[before:]
    assert prompt.body.startswith("Bo passed. Your turn: 2s. Or text PASS.")
    conversation.text("Cy", "5")
    assert conversation.last("Ann").startswith("Bo passed.\n#2 Cy played 1 Two")
    assert "Bo passed" in conversation.history


def test_a_held_pass_can_be_taken_back_and_a_challenge_drops_it():
    conversation = dealt("onerank")
    conversation.text("Ann", "7 7")
    assert conversation.text("Bo", "pass") == ""
    assert conversation.text("Bo", "undo").startswith("Taken back.")
    conversation.text("Bo", "pass")
    conversation.text("Cy", "bs")
    assert conversation.group.view().passes == 0 and "void" not in conversation.last("Bo")


def test_a_late_pass_for_the_play_before_does_not_cost_a_turn():
    conversation = FakeConversation(late_ms=8_000).deal("deal onerank", **HANDS)
    conversation.text("Ann", "7 7")
    conversation.text("Bo", "6")
    conversation.wait_for_deadline()
    assert "still your turn next" in conversation.text("Cy", "pass")
    assert not conversation.group.table.held
    conversation.text("Cy", "pass")
    assert conversation.group.table.held


def test_the_biggest_hand_of_two_decks_fits_one_segment_with_its_prompt():
    everything_else = " ".join(rank for rank in RANKS.split() for _ in range(7))
    conversation = dealt("twodecks", Ann="A 2 3", Bo=everything_else, Cy="4 5")
    conversation.text("Ann", "A")
    assert "Your turn: 2s. Hand: A(x7) 2(x7)" in conversation.last("Bo")
    assert segments(conversation.last("Bo")) == 1


def test_a_keyboard_for_the_biggest_hand_is_one_that_telegram_takes():
    hand = " ".join([*RANKS.split() * 7, *["Joker"] * 4])
    chat = FakeChat()
    chat.text("Ann", "new Ann")
    for who in ("Bo", "Cy"):
        chat.text(who, f"join {chat.group.code} {who}")
    chat.text("Ann", "deal twodecks jokers updown")
    chat.give({"Ann": hand, "Bo": "A", "Cy": "2"}).text("Ann", "hand")
    cards = [each for row in chat.keyboards["Ann"] for each in row if each.label in ("10", "Joker")]
    for button in cards[-8:]:
        chat.press("Ann", button, private=True)
    buttons = [button for row in chat.keyboards["Ann"] for button in row]
    assert len(buttons) <= 100 and max(len(data_of(each)) for each in buttons) <= MOST_BYTES + 1
    chat.press("Ann", "as Q", private=True)
    assert "Got it: 10 10 10 10 Joker Joker Joker Joker as 8 Queens." in "".join(chat.inbox["Ann"])


def test_a_host_with_buttons_switches_rules_from_a_menu():
    chat = FakeChat().gather(*HANDS)
    for label, rules in [
        ("House rules", ()),
        ("Jokers", ("jokers",)),
        ("Up or down", ("updown", "jokers")),
        ("One rank", ("onerank", "jokers")),
        ("✓Jokers", ("onerank",)),
    ]:
        chat.press("Ann", label)
        assert chat.group.house_rules == rules
    assert "Only the host" in chat.press("Bo", "Passing")
    chat.press("Ann", "Deal full")
    assert chat.group.view().house_rules == ("onerank",)


def test_a_group_chat_answers_rival_rules_with_a_tap():
    chat = FakeChat()
    assert "Which do you want?" in chat.type("Ann", "/new party updown onerank")
    chat.press("Ann", "One rank")
    assert chat.group.house_rules == ("party", "onerank")


def test_a_group_chat_has_a_button_for_each_claim_and_for_a_pass():
    chat = dealt("updown passing", FakeChat)
    assert "Pass" not in chat.labels() and "can't pass" in chat.type("Ann", "/pass")
    assert chat.press("Ann", "7").startswith("Got it: 7 7 as 2 Sevens.")
    assert {"1 Six", "4 Eights", "Pass"} < set(chat.labels())
    old_button = chat.button("Pass")
    chat.press("Bo", old_button)
    chat.press("Cy", "OK")
    assert chat.last(CHAT).startswith("Bo passed.\nCy, your turn: Sixes, Sevens or Eights.")
    assert chat.press("Cy", old_button).startswith("Too late")
    assert chat.press("Cy", "2 Eights").endswith("as 2 Eights.")


def test_a_page_says_what_may_be_claimed_and_offers_a_pass():
    pages = dealt("higher passing", FakePages).open(*HANDS)
    assert (pages.view("Ann").claims, pages.view("Ann").can_pass) == (RANKS.split(), False)
    pages.play("Ann", "K as Jacks")
    view = pages.view("Bo")
    assert (view.claims, view.can_pass, view.due) == (["J", "Q", "K"], True, "Jacks or higher")
    assert not pages.view("Cy").can_pass
    pages.tap("Bo", next(button for button in view.buttons if button.label == "Pass"))
    pages.tap("Cy", pages.view("Cy").let_go)
    assert pages.read("Ann")[-1] == "Bo passed."


def test_the_words_for_each_rule_agree_with_the_engine():
    """The rules page shows these sentences, and docs/rules.md has a row for each rule."""
    page = (ROOT / "docs/rules.md").read_text()
    in_docs = dict(re.findall(r"^\| `(\w+)` \| (.*) \|$", page, re.MULTILINE))
    assert set(GAMES[CHEAT].house_rules) <= set(in_docs)
    assert "one of `{}`, `{}` and `{}`".format(*RIVALS[-1]) in page
    for name, variant in VARIANTS.items():
        rules = rules_for((name,))
        for words in (variant.sentence.lower(), in_docs[name].lower()):
            assert ("pass" in words) == rules.allows_passing
            assert ("two jokers" in words) == (rules.jokers == 2)
            assert bool(re.search("1-8|one to eight", words)) == (rules.play_sizes[-1] == 8)
            assert ("claim" in words) == (not rules.in_sequence)
