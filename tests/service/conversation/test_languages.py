"""Who gets which language, and what must hold for Spanish over whole games."""

import re
from collections import Counter
from random import Random

import msgspec
import pytest

from service.games import voice_of
from service.games.nouns import OR, listed
from service.languages import language_for
from service.model.group_chats import ChatEvent
from service.model.messages import Inbound
from service.model.segments import is_gsm7
from tests.service.conversation.test_whole_games import NAMES, TABLES
from tests.support.catalogues import english_words
from tests.support.examples import example_play
from tests.support.fake_chat import CHAT, FakeChat
from tests.support.fake_conversation import FakeConversation
from tests.support.fake_pages import FakePages, next_tap

SPANISH = language_for("es")


def english_in(words, names=NAMES):
    words = re.sub(r"https://\S+|" + "|".join(rf"\b{name}\b" for name in names), "", words)
    words = words.replace("English", "")  # the button that changes it back
    return english_words("es").intersection(re.findall(r"[^\W\d]{2,}", words.lower()))


def all_that_shows(text):
    buttons = [*text.choices, *(button for row in text.buttons for button in row)]
    return " ".join([text.body, *(f"{each.label} {each.note}" for each in buttons)])


def test_the_check_for_english_finds_it():
    assert english_in("Tu turno: Kings. Hand: 3.") == {"kings", "hand"}


@pytest.mark.parametrize(
    ("first", "app", "expected"),
    [
        ("hola", None, "¡Esto es"),
        ("hola", "en-GB", "¡Esto es"),
        ("/start", "es-419", "¡Esto es"),
        ("/solo", "es", "Mano: "),
        ("/commands", "es", "SOLO: contra bots"),
        ("hello", "es", "Welcome"),
        ("/start", "fr", "Welcome"),
        ("/start", None, "Welcome"),
    ],
)
def test_a_new_players_language_comes_from_their_words_or_else_their_app(first, app, expected):
    conversation = FakeChat(seed=2)
    conversation.text("Ann", first, language=app)
    assert expected in conversation.transcript


def test_a_bare_code_leaves_the_choice_to_the_next_words():
    conversation = FakeConversation().gather("Ann")
    assert "What's your name?" in conversation.text("Bo", conversation.group.code)
    assert conversation.text("Bo", "me llamo Abuela").startswith("Eres Abuela.")


def test_until_then_they_get_their_hosts_language():
    conversation = FakeConversation()
    conversation.text("Ann", "nuevo Ana")
    assert "como Nutria" in conversation.text("Bo", conversation.group.code)
    assert conversation.text("Bo", "my name is Bob").startswith("You are Bob.")


def test_a_switch_gives_the_way_back_in_the_old_language():
    conversation = FakeConversation()
    conversation.text("Ann", "nuevo Ana")
    assert "escribe ESPAÑOL" in conversation.text("Ann", "inglés")
    assert "text ENGLISH" in conversation.text("Ann", "español")


def test_nobodys_language_changes_by_itself_and_the_other_is_offered_once():
    conversation = FakeConversation().gather("Ann", "Bo")
    assert "You can text" in (answer := conversation.text("Bo", "ayuda", language="es"))
    assert answer.endswith("Para jugar en español, escribe ESPAÑOL.")
    assert "español" not in conversation.text("Bo", "estado")
    conversation.text("Bo", "ESPAÑOL")
    assert conversation.text("Bo", "status", language="en").startswith("Grupo ")
    assert conversation.text("Ann", "status").startswith("Group ")


def test_a_player_stored_by_release_1_keeps_english():
    conversation = FakeConversation().gather("Ann")
    ((phone, player),) = conversation.players.items()
    stored = msgspec.to_builtins(player)
    assert "language" not in stored
    conversation.players[phone] = msgspec.convert(stored, type(player))
    assert conversation.text("Ann", "estado").startswith("Group ")


def test_switching_mid_game_repeats_the_prompt_and_keeps_a_question():
    conversation = FakeConversation().deal(Ann="A 3 3 7 K", Bo="2 2 5", Cy="3 4 4")
    conversation.text("Ann", "play 3 as aces")
    assert "Desde ahora" in conversation.text("Ann", "español")
    assert conversation.text("Ann", "x").startswith("Hecho: 3 como 1 As.")
    assert "Tu turno" not in conversation.last("Bo")


def test_the_language_goes_with_the_player_until_they_are_forgotten():
    conversation = FakeConversation()
    conversation.text("Ann", "nuevo Ana")
    conversation.text("Ann", "salir")
    assert "Mano: " in conversation.text("Ann", "SOLO")
    assert "olvidado" in conversation.text("Ann", "olvidame")
    assert "card games by text" in conversation.text("Ann", "hello")


def test_language_lists_the_choices_as_buttons():
    conversation = FakeChat()
    assert "ENGLISH or ESPAÑOL" in conversation.text("Ann", "language")
    conversation.press("Ann", "Español", private=True)
    assert conversation.last("Ann").startswith("Desde ahora")
    assert "Jugar con amigos" in conversation.labels("Ann")


@pytest.mark.parametrize("word", ["ALTO", "Baja", "parar", "¡Cancelar!"])
def test_a_spanish_opt_out_is_honoured_and_confirmed(word):
    conversation = FakeConversation().gather("Ann", "Bo", "Cy")
    conversation.text("Bo", "español")
    conversation.text("Ann", "deal")
    assert conversation.text("Bo", word).startswith("No recibiras mas mensajes")
    assert conversation.text("Cy", word).startswith("You'll get no more")
    told = len(conversation.inbox["Bo"])
    conversation.wait(600)
    assert conversation.text("Bo", "ayuda") == ""
    assert len(conversation.inbox["Bo"]) == told
    assert conversation.text("Bo", "sí, gracias") == ""
    assert "Vuelves a recibir" in conversation.text("Bo", "START")


def test_sms_drops_only_the_accents_that_gsm7_lacks():
    conversation = FakeChat()
    for who in ("Ann", "Di"):
        conversation.text(who, "español")
    assert "montón" in conversation.text("Ann", "reglas")
    assert "monton" in conversation.text("Di", "reglas")
    assert "¡Cartas y mentiras!" in (again := conversation.text("Di", "español"))
    assert "español" in again


def test_lists_are_spanish_ones():
    assert listed(["Inés", "Ana", "Bo"], SPANISH) == "Inés, Ana y Bo"
    assert listed(["Ana", "Inés"], SPANISH) == "Ana e Inés"
    assert listed(["Ana", "Óscar"], SPANISH, OR) == "Ana u Óscar"


def test_a_chat_has_its_own_language_and_each_presser_theirs():
    conversation = FakeChat()
    added = Inbound("id", "telegram:-100", "", chat=conversation.chat(), language="es")
    conversation.apply(msgspec.structs.replace(added, chat_event=ChatEvent.BOT_ADDED), who=CHAT)
    assert conversation.last(CHAT).startswith("¡Hola!")
    conversation.text("Bo", "hello")
    assert "Toca Unirme" in conversation.type("Ann", "/nuevo")
    conversation.press("Bo", "Unirme")
    conversation.press("Cy", "Unirme")
    conversation.press("Ann", "Repartir largo")
    assert conversation.press("Bo", "Mano").count("Hand: ") == 1
    assert conversation.press("Cy", "Mano").count("Mano: ") == 1
    assert not english_in(" ".join(conversation.inbox[CHAT]))

    assert "/english@our_bot o /espanol@our_bot" in conversation.type("Cy", "/idioma")
    assert "your turn" in conversation.type("Cy", "/english")
    assert "Hand: " in conversation.press("Cy", "Hand")
    assert "Mano: " in conversation.press("Ann", "Hand")


def test_only_a_player_changes_the_language_of_a_running_game():
    conversation = FakeChat().deal(Ann="A 7", Bo="2 9", Cy="3 4")
    assert "not in this game" in conversation.type("Eve", "/espanol")
    assert conversation.group.chat_language == "en"


def test_a_name_or_a_command_for_another_bot_is_not_somebodys_first_words():
    conversation = FakeChat()
    conversation.type("Ann", "/tiempo en Madrid")
    assert "Tap Join" in conversation.type("Ann", "/new")
    conversation.text("Di", conversation.group.code)
    assert conversation.text("Di", "Reina").startswith("You are Reina.")


def test_a_stranger_who_keeps_asking_for_the_languages_is_no_longer_answered():
    conversation = FakeConversation()
    assert sum(bool(conversation.text("Ann", "language")) for _ in range(20)) <= 3


def test_a_chat_can_choose_its_language_before_its_first_game():
    conversation = FakeChat()
    conversation.text("Ann", "hello")
    assert "Desde ahora" in conversation.type("Ann", "/espanol")
    conversation.press("Ann", "Unirme")
    conversation.press("Bo", "Unirme")
    assert "con Ann, Bo y" in conversation.type("Ann", "/deal")


def test_choosing_a_chats_language_is_no_way_round_the_passphrase():
    conversation = FakeChat(passphrase="open sesame")
    conversation.type("Ann", "/espanol")
    assert not conversation.groups


CHATTER = (
    *("mano", "estado", "puntos", "reglas", "ayuda", "deshacer", "¿quién va ganando?", "jajaja"),
    *("¿qué pasó?", "¿cuánto tiempo tengo?", "cinco reyes", "paso", "tengo un as", "mentira", "x"),
    *("repartir", "ajuste", "noche", "enlace", "resumen", "otra", "bot", "volver", "zzz"),
)


def play_in_spanish(deal, seats, seed, chatter=0.0, addresses=()):
    """Bo reads English, and everyone else Spanish. They play as in `test_whole_games`."""
    people, rng = NAMES[:seats], Random(seed)
    conversation = FakeConversation(seed, max_plays=60, public_url="https://games.example.com")
    conversation.addresses |= dict(addresses)
    conversation.text("Ann", "NUEVO Ann")
    for who in people[1:]:
        conversation.text(
            who, f"{'JOIN' if who == 'Bo' else 'UNIRME'} {conversation.group.code} {who}"
        )
    conversation.text("Ann", deal)
    while (group := conversation.group).table:
        view, seat = group.view(), rng.choice(group.awaited() or [0])
        if rng.random() < chatter:
            conversation.text(rng.choice(people), rng.choice(CHATTER))
        elif rng.random() < chatter / 3:
            conversation.wait_for_deadline()
        elif group.table.paused or group.seats[seat].away:
            conversation.text(people[seat], "volver")
        elif seat in (view.turn, view.on_deck):
            voice = voice_of(group.game, language_for(group.seats[seat].language))
            answer = conversation.text(people[seat], example_play(voice, group.view(seat)))
            assert chatter or answer.startswith(("Hecho", "Got it")), answer
        else:
            call, let_go = ("bs", "ok") if people[seat] == "Bo" else ("mentira", "vale")
            conversation.text(people[seat], call if rng.random() < 0.2 / seats else let_go)
    return conversation


@pytest.mark.parametrize(("deal", "seats"), [table for table in TABLES if table[1] < 8])
def test_no_english_reaches_a_spanish_player(deal, seats):
    addresses = {"Ann": "telegram:1", "Maximilian": "whatsapp:+12025550199"}
    conversation = play_in_spanish(deal, seats, seats, chatter=0.3, addresses=addresses)
    in_spanish = [text for text in conversation.sent if text.to != conversation.address("Bo")]
    assert len(in_spanish) > 30
    assert [text.body for text in in_spanish if english_in(all_that_shows(text))] == []
    assert "Hand: " in "".join(conversation.inbox["Bo"])


@pytest.mark.parametrize("game", ["corto", "parejas corto"])
def test_no_english_reaches_a_spanish_page(game):
    conversation, rng = FakePages(), Random(1)
    conversation.text("Ann", f"nuevo {game} Ann")
    conversation.open("Ann")
    conversation.tap("Ann", "DEAL")
    views = [conversation.view("Ann")]
    while conversation.group.table:
        if tap := next_tap(msgspec.to_builtins(views[-1]), rng):
            conversation.tap("Ann", *tap)
        else:
            conversation.wait(1)
        views.append(conversation.view("Ann"))
    assert len(views) > 5
    assert {
        word for view in views for word in english_in(shown(msgspec.to_builtins(view)))
    } == set()


def shown(part):
    """The words of a page's view, without the commands that its buttons send."""
    if isinstance(part, dict):
        part = [
            each
            for key, each in part.items()
            if key not in ("command", "words", "kind", "invitation")
        ]
    return (
        " ".join(map(shown, part))
        if isinstance(part, list | tuple)
        else str(part) * isinstance(part, str)
    )


def texts_of_the_game(conversation):
    bodies = [text.body for text in conversation.sent]
    return bodies[next(n for n, body in enumerate(bodies) if body.startswith(("#", "Hecho"))) :]


def budget(conversation, deal, seats):
    """That of `test_whole_games`: a text to each player for each play and each challenge."""
    texts, plays = "\n".join(texts_of_the_game(conversation)), conversation.group.result.plays
    calls = sum("called BS" in body for body in conversation.inbox["Bo"])
    prompts = plays - calls if "matching" in deal else 0
    extras = re.findall("se anula|is void|esempate|a playoff|destapa tu|play is turned", texts)
    return seats * (plays + calls + 1) + prompts + len(extras)


def test_spanish_sms_keep_to_one_segment_and_to_the_text_budget():
    sizes = Counter()
    for deal, seats in TABLES:
        spanish = play_in_spanish(deal, seats, seed=seats)
        texts = [text for text in spanish.sent if text.to != spanish.address("Bo")]
        assert all(is_gsm7(text.body) for text in texts)
        sizes += Counter(text.segments for text in texts)
        assert len(texts_of_the_game(spanish)) <= budget(spanish, deal, seats), (deal, seats)
    assert max(sizes) <= 2
    assert sizes[1] / sizes.total() > 0.95
