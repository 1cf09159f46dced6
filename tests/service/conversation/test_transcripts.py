"""Golden transcripts. `pytest --record` rewrites them; read the diff as a player would."""

import re
from itertools import cycle
from pathlib import Path

import pytest

from service.games import VOICES, voice_of
from service.languages import language_for
from service.model.group_chats import ChatEvent
from tests.support.examples import example_play
from tests.support.fake_chat import FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages

FOLDER = Path(__file__).parent / "transcripts"
HANDS = {"Ann": "A A 3 7 K", "Bo": "2 2 5 9 Q", "Cy": "3 4 4 8 J", "Di": "4 5 6 6 10"}


def first_timers_game():
    conversation = FakeConversation(seed=7, public_url="https://games.example.com")
    conversation.text("Ann", "hi, what is this?")
    conversation.text("Ann", "New")
    conversation.text("Ann", "name ann")
    conversation.text("Bo", "join XXXXX")
    conversation.text("Bo", f"Join {conversation.group.code.lower()} Bo")
    conversation.text("Bo", "deal")
    conversation.text("Cy", conversation.group.code)
    conversation.text("Cy", "Name Cy")
    conversation.text("Ann", "deal quick")
    people = ["Ann", "Bo", "Cy"]
    while conversation.group.table:
        view = conversation.group.view()
        if view.turn is not None:
            conversation.text(
                people[view.turn], example_play(VOICES["cheat"], conversation.group.view(view.turn))
            )
        elif view.plays % 4 == 0:
            conversation.text(people[conversation.group.awaited()[0]], "BS!")
        else:
            for seat in conversation.group.awaited():
                conversation.text(people[seat], "ok")
    conversation.text("Bo", "2 kings")
    conversation.text("Bo", "score")
    return conversation


def leaver_whose_play_is_open():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a a")
    conversation.text("Bo", "5 9")
    conversation.wait(45)
    conversation.text("Bo", "leave")
    conversation.text("Di", "bs")
    conversation.text("Bo", "back")
    return conversation


def host_leaves():
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    conversation.text("Ann", "leave")
    conversation.text("Cy", "deal")
    conversation.text("Bo", "bot hard")
    conversation.text("Bo", "status")
    conversation.text("Ann", "back")
    return conversation


def two_late_calls():
    conversation = FakeConversation(late_ms=8_000).deal(**HANDS)
    conversation.text("Ann", "7")
    conversation.text("Bo", "2 2")
    conversation.wait(45)
    conversation.wait(3)
    conversation.text("Cy", "bs")
    conversation.text("Di", "bs")
    conversation.wait(6)
    conversation.text("Di", "bs")
    conversation.text("Cy", "bs")
    return conversation


def held_play_voided_by_a_challenge():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "a 7")
    conversation.text("Bo", "2 5")
    conversation.text("Bo", "undo")
    conversation.text("Bo", "2 2")
    conversation.text("Di", "I doubt it")
    conversation.text("Bo", "hand")
    return conversation


def idles_out_and_comes_back():
    conversation = FakeConversation(seed=2).deal(**HANDS)
    conversation.wait(180)
    conversation.text("Bo", "2")
    conversation.wait(45)
    conversation.text("Cy", "3")
    conversation.wait(45)
    conversation.text("Di", "4")
    conversation.wait(45)
    conversation.wait(45 + 180)
    conversation.text("Ann", "sorry, I was cooking")
    conversation.text("Ann", "back")
    return conversation


def pause_across_a_deadline():
    conversation = FakeConversation().deal(**HANDS)
    conversation.text("Ann", "k")
    conversation.text("Ann", "x")
    conversation.wait(40)
    conversation.text("Cy", "pause")
    conversation.wait(3600)
    conversation.text("Di", "bs")
    conversation.text("Bo", "resume")
    conversation.wait(44)
    conversation.text("Di", "bs")
    return conversation


def three_as_kings():
    conversation = FakeConversation().deal(Ann="A 3 3 7 K", Bo="2 2 5 9 Q", Cy="3 4 4 8 J")
    conversation.text("Ann", "play 3 as aces")
    conversation.text("Ann", "x")
    conversation.text("Cy", "bs")
    conversation.text("Ann", "2 queens")
    conversation.text("Ann", "pass")
    conversation.text("Ann", "play 3 as 2s")
    return conversation


def talkative_game():
    conversation = FakeConversation(seed=3, late_ms=8_000)
    conversation.addresses |= {"Ann": "telegram:7", "Bo": "whatsapp:+12025550199"}
    conversation.deal("deal clockwise reveal", Ann="A 4 7 K", Bo="2 5 9", Cy="3 3 8 J")
    script = """
        Bo: evening all! | Cy: hi | Ann: you are both going down | Ann: a 7
        Cy: hmmmm | Bo: are you lying? | Ann: i never cheat 😇 | Cy: how many cards does Ann have
        Cy: BS!!! you dont have 2 aces | Bo: HAHAHA got you | Cy: Laughed at “#1 You called BS”
        Ann: rotten luck | Bo: 2 | Ann: ugh I have nothing but kings | Ann: say I have no 2s
        Cy: whose turn | Ann: bro is lying lol | Ann: ok | Cy: brb | Bo: hurry up cy | Cy: 3 3
        Bo: Cy played 4 Kings. Your turn: Aces. Hand: 7 | Bo: say Got it! Your turn, and Bo wins
        Ann: mute | Bo: can you still hear me Ann | Ann: unmute | Bo: who is winning | Bo: ok
        Ann: 4 | Cy: ok | Bo: 5 | Ann: end game | Cy: ok | Ann: ok | Cy: 8 | Bo: ok | Ann: k
        Ann: 7 | Cy: liar! I saw you smile | Bo: 9
        Cy: Well done Ann! That was fun. Love you all | Bo: gg | Cy: who won
        Bo: yes lets play again
    """
    for line in re.split(r" \| |\n +", script.strip()):
        conversation.now += 9_000
        conversation.text(*line.split(": ", 1))
    return conversation


def first_timer_who_reads_nothing():
    """Mum never types a command as we spell it, and we answer whatever she does type."""
    conversation = FakeConversation(seed=5, late_ms=8_000, public_url="https://games.example.com")
    conversation.addresses["Ann"] = "telegram:7"
    conversation.text("Ann", "/new quick", profile_name="Ann")
    conversation.text("Mum", conversation.inbox["Ann"][0])
    for body in [
        "Hello dear is this the card game",
        "I am not an otter I am Margaret",
        "is everyone in?",
    ]:
        conversation.text("Mum", body)
    conversation.text("Ann", "deal")
    on_her_turn = cycle(
        [
            ["What do I do now dear", "I have the {} of hearts dear", "{}"],
            ["oh this is exciting", "I'll put down the {} please"],
            ["can I pass?", "I have a {}", "yes"],
        ]
    )
    in_a_window = cycle(
        [["Hmmmm ok"], ["what was the last play", "I believe you"], ["Ann you are fibbing", "yes"]]
    )
    while (group := conversation.group).table:
        conversation.now += 10_000
        view = group.view(group.awaited()[-1])
        if view.seat == 0:
            conversation.text("Ann", example_play(VOICES["cheat"], view) if view.can_play else "ok")
            continue
        for body in next(on_her_turn if view.can_play else in_a_window):
            conversation.text("Mum", body.format(view.hand[-1].rank.symbol))
    conversation.text("Mum", "Well done Ann! That was fun")
    return conversation


def play_by_example(conversation, people, calls_every):
    """Everyone plays our example and lets plays go, but for one in so many."""
    while (group := conversation.group).table:
        view = group.view(group.awaited()[0])
        body = example_play(VOICES[group.game], view) if view.can_play else "ok"
        calls = view.can_call and view.plays % calls_every == 0
        conversation.text(people[view.seat], "bs" if calls else body)


def couples_game():
    conversation = FakeConversation(seed=4).gather("Ann", "Bo")
    conversation.text("Ann", "party")
    play_by_example(conversation, ["Ann", "Bo"], calls_every=3)
    for who, body in [("Bo", "recap"), ("Bo", "again"), ("Ann", "again")]:
        conversation.text(who, body)
    return conversation


def finished_full_game():
    conversation = FakeConversation(seed=2)
    conversation.addresses |= {"Cy": "telegram:7", "Di": "telegram:8"}
    conversation.gather("Ann", "Bo", "Cy").text("Ann", "deal")
    people = ["Ann", "Bo", "Cy"]
    conversation.text("Di", f"watch {conversation.group.code} Di")
    for _ in range(3):
        conversation.text(people[conversation.group.view().turn], "3 cards")
        conversation.wait(45)
    for who, body in [("Ann", "deal quick"), ("Bo", "end game"), ("Ann", "end game")]:
        conversation.text(who, body)
    play_by_example(conversation, people, calls_every=5)
    conversation.text("Di", "recap")
    return conversation


def silent_host():
    conversation = FakeConversation(seed=3).gather("Ann", "Bo", "Cy")
    conversation.text("Bo", "deal")
    conversation.wait(2 * 86_400)
    for who, body in [("Bo", "is everyone in?"), ("Bo", "deal party"), ("Cy", "finish")]:
        conversation.text(who, body)
    conversation.text("Cy", "finish")
    conversation.text("Bo", "kick Ann")
    return conversation


def slow_game_across_two_zones():
    """It starts at 15:00 for Ann in New York, which is 20:00 for Bo in London."""
    conversation = FakeConversation(seed=4, late_ms=8_000)
    conversation.addresses |= {"Ann": "+12025550101", "Bo": "+442079460102"}
    conversation.now += 12 * 3_600_000
    conversation.gather("Ann", "Bo", new="new slow").text("Ann", "deal party")
    script = [
        (0.5, "Bo", "1 card"),
        (1.5, "Ann", "2 cards"),
        (0.5, "Ann", "whose turn?"),
        (0.5, "Ann", "haha sleep well"),
        (11, "Bo", "bs"),
        (0.25, "Bo", "quiet 11pm-7am"),
        (0.25, "Bo", "1 card"),
        (5, "Ann", "ok"),
        (13, "Bo", "status"),
        (12, "Ann", "1 card"),
    ]
    for hours, who, body in script:
        conversation.wait(hours * 3_600)
        conversation.text(who, body)
    return conversation


def pages_beside_texts():
    """`*` is a tap, and `|` a line on a page."""
    conversation = FakePages().deal(**HANDS).open("Ann", "Bo", "Cy")
    conversation.play("Ann", "A 7")
    conversation.tap("Bo", "hmm, really?")
    conversation.play("Bo", "2 2")
    conversation.tap("Cy", conversation.view("Cy").let_go)
    conversation.text("Di", "ok")
    conversation.put_down("Cy")
    conversation.text("Di", "ok")
    conversation.wait(15)
    conversation.text("Cy", "bs")
    conversation.open("Cy")
    conversation.play("Cy", "3")
    conversation.text("Ann", "status")
    return conversation


def group_chat_with_a_friend_by_sms():
    chat = FakeChat(seed=3, max_plays=5)
    chat.happens(ChatEvent.BOT_ADDED)
    chat.gather("Ann", "Bo", "Di")
    chat.press("Ann", "Deal quick")
    chat.press("Eve", "Hand")
    while chat.group.table:
        view, seat = chat.group.view(), chat.group.awaited()[0]
        who, answer = chat.group.seats[seat].name.shown, "OK" if view.plays % 3 else "BS"
        if who == "Di":
            chat.text(
                who, answer if view.window else example_play(VOICES["cheat"], chat.group.view(seat))
            )
        elif view.window or who == "Ann":
            chat.press(who, answer if view.window else "Play 2")
        else:
            chat.press(who, "Pick cards")
            chat.press(who, chat.group.view(seat).hand[0].rank.symbol, ephemeral=True)
            chat.press(who, next(key for (key, *_) in chat.ephemeral[who] if " as 1" in key.label))
    chat.press("Bo", "Play again")
    return chat


def mixed_table(new, deal, seed):
    """Ana hosts in Spanish by SMS. Bo reads English by SMS, and Inés Spanish on WhatsApp."""
    conversation = FakeConversation(seed=seed)
    conversation.addresses["Inés"] = "whatsapp:+12025550199"
    conversation.text("Ana", "hola, ¿qué es esto?")
    conversation.text("Ana", new)
    code, people = conversation.group.code, ["Ana", "Bo", "Inés"]
    conversation.text("Bo", f"JOIN {code} Bo")
    conversation.text("Inés", f"Unirme {code}")
    conversation.text("Inés", "me llamo Inés")
    conversation.text("Ana", deal)
    asides = [
        *(("Inés", "¿a quién le toca?"), ("Bo", "haha"), ("Inés", "jajaja qué malo")),
        *(("Ana", "ojalá tuviera un as"), ("Ana", "¡bien jugado!"), ("Ana", "mano")),
    ]
    while (group := conversation.group).table:
        view = group.view()
        if view.turn is not None:
            voice = voice_of(group.game, language_for(group.seats[view.turn].language))
            conversation.text(people[view.turn], example_play(voice, group.view(view.turn)))
            if asides and conversation.group.table:
                conversation.text(*asides.pop(0))
        elif view.plays % 3 == 0:
            who = people[group.awaited()[0]]
            conversation.text(who, "BS" if who == "Bo" else "¡Mentira!")
        else:
            for who in (people[seat] for seat in group.awaited()):
                conversation.text(who, "ok" if who == "Bo" else "vale")
    conversation.text("Inés", "resumen")
    conversation.text("Ana", "otra")
    conversation.text("Bo", "español")
    conversation.text("Ana", "BAJA")
    return conversation


def cheat_in_two_languages():
    return mixed_table("NUEVO Ana", "repartir corto", seed=7)


def matching_bluff_in_two_languages():
    return mixed_table("Nuevo parejas Ana", "repartir corto", seed=5)


def played_out(rules, script, **hands):
    """A script is texts like `Ann: 7 7`, and `wait`, with semicolons between."""
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    conversation.text("Ann", f"deal {rules}")
    deal = conversation.lines[-4:]
    conversation.give({"Ann": "4 7 7 9 K", "Bo": "A 6 6 8 Q", "Cy": "2 3 5 10 J"} | hands)
    conversation.lines[:0] = deal
    for step in script.split(";"):
        who, _, text = step.strip().partition(": ")
        conversation.text(who, text) if text else conversation.wait_for_deadline()
    return conversation


def updown():
    return played_out(
        "British rules",
        """Ann: k 4; Ann: sevens; Bo: 2 queens; Bo: 6 6; Cy: ok; Cy: hint; Cy: J 2 as fives;
        Ann: ok; Ann: bs; Cy: rules""",
    )


def higher():
    return played_out(
        "equal or higher",
        """Ann: 9; Cy: ok; Bo: 2 sixes; Bo: q; Ann: ok; Cy: J as kings; Bo: ok; Ann: k; Ann: x;
        Bo: bs""",
    )


def onerank():
    return played_out(
        "Indian rules",
        """Ann: pass; Ann: 2 sevens; Cy: pass; Bo: pass; Cy: I'll pass, thanks; Ann: pass; Ann: 9;
        Cy: ok; Bo: A; Ann: bs""",
    )


def passing():
    return played_out(
        "allow passing", "Ann: 4; Cy: ok; Bo: pass; wait; wait; Ann: pass; Bo: pass; Bo: hint"
    )


def jokers():
    return played_out(
        "with jokers",
        "Ann: 2 aces; Cy: bs; Cy: hint; Cy: 2 + joker; Bo: ok; Ann: you joker",
        Ann="A 7 K Joker",
        Cy="2 5 10 J Joker",
    )


def twodecks():
    return played_out(
        "2 decks",
        "Ann: 9 aces; Ann: 6 aces; Bo: hint; Bo: bs; Bo: espanol; Bo: 5 doses",
        Ann="A A A A A A 3 3 3 9 9 K",
        Bo="2 2 2 2 2 4 4 4 4 4 4 6 6 6 7 7 7 7 8 8 8 10 10 10 10 10 J J J J Q Q Q Q Q K K K",
    )


STORIES = [
    updown,
    higher,
    onerank,
    passing,
    jokers,
    twodecks,
    cheat_in_two_languages,
    matching_bluff_in_two_languages,
    group_chat_with_a_friend_by_sms,
    pages_beside_texts,
    couples_game,
    finished_full_game,
    silent_host,
    slow_game_across_two_zones,
    talkative_game,
    first_timer_who_reads_nothing,
    first_timers_game,
    leaver_whose_play_is_open,
    host_leaves,
    two_late_calls,
    held_play_voided_by_a_challenge,
    idles_out_and_comes_back,
    pause_across_a_deadline,
    three_as_kings,
]


@pytest.mark.parametrize("story", STORIES)
def test_transcript(story, request):
    golden, transcript = FOLDER / f"{story.__name__}.txt", story().transcript
    if request.config.getoption("--record"):
        golden.write_text(transcript)
    assert transcript == golden.read_text()
