"""Spanish, as people type it. The examples are model-written."""

import re

import pytest
from msgspec.structs import replace

from service.languages.folders import sentence_words
from service.model.commands import Call, Choose, ChooseLanguage, Naming, Situation, Talk, Word
from service.model.names import NameProblem
from service.reading import read
from service.reading.lexicon import language_of
from service.reading.names import read_name
from tests.service.reading.situations import brief, lobby, matching, rows, seated, turn, window


def es(situation):
    return replace(situation, language="es")


def spellings(text):
    """As it is written, in capitals, and with no accents or opening marks."""
    bare = text.translate(str.maketrans("áéíóúñ", "aeioun", "¿¡"))
    return dict.fromkeys([text, bare, text.upper(), f" {text[0].upper()}{text[1:]}  "])


def check(table, situation, game="cheat"):
    wrong = [
        (spelt, found, reading)
        for text, reading in rows(table)
        for spelt in spellings(text)
        if (found := brief(read(spelt, es(situation)), game)) != reading
    ]
    assert not wrong, "\n".join(map(str, wrong))


def test_plays_in_cheat():
    """Kings are due, and the hand is A A 2 3 3 7 10 K K."""
    check(
        """
        K K: dos reyes | 2 reyes | k k | rey y rey | un par de reyes | mis reyes | todos mis reyes
        K K: pongo dos reyes | juego los dos reyes | ¡dos reyes! | bueno, dos reyes jaja | k y k
        K K: voy a poner dos reyes | ahí van dos reyes | dos reyes por favor | two kings
        K: un rey | rey | el rey | pongo un rey | a king
        7: un 7 como reyes | un siete | el siete como rey | 7 | pongo el 7 y digo reyes | 7 as kings
        7 10: siete y diez | 7 y 10 como dos reyes | un 7 y un 10 | el 7 con el 10 | play the 7 10
        A: as | un as | el as | a | un as como rey
        A 7: as y siete | a 7 | as 7 | a y 7
        A A: as as | a a | mis ases
        A K: as y rey
        K K 7: ok k k 7 | dos reyes y un siete | rey, rey, 7
        ask K K: ¿dos reyes? | tengo dos reyes | dos reyez
        ask A A: dos ases
        ask 3 3: dos tres
        ask K: dale rey | puedo poner un rey
        ask 2: los dos
        A 7: te creo, pongo un az y un 7 | digo dos reyes pero pongo as y 7 | as y 7 son reyes
        ask 7 A K: 7 as k
        NOT_HELD: una cuina | un joto | una reina | la dama | jota y sota | un cinco
        NOT_DUE: un 7 como reinas
        NO_PASSING: paso | no tengo | no puedo jugar
        NO_CARDS: pongo
        """,
        seated(turn()),
    )


def test_plays_in_matching_bluff():
    """The hand is AS AD AH 2S 8D 10C."""
    check(
        """
        AS 2S as spades: AS 2S | as de picas y dos de picas | AS 2S como picas | A♠ 2♠ | as, 2s
        2S AS as spades: 2S AS | el dos de picas con el as de picas
        AH 10C as hearts: as de corazones y diez de tréboles como corazones | AH 10C as hearts
        AD 8D as diamonds: dos diamantes | as de diamantes y 8 de rombos | AD y 8D
        8D 10C as A: 8D 10C como ases | 8D 10C as aces
        ask 8D 10C as clubs: 8D 10C como C
        8D 10C as spades: 8D 10C como P | 8D 10C como espadas
        8D 10C as 2: 8D 10C as 2s | 8D 10C como doses
        declare 8D 10C: ocho de diamantes y diez de tréboles
        """,
        seated(matching()),
        "matching",
    )


def test_answers_to_a_play():
    """Sam has played two Queens."""
    check(
        """
        call: mentira | ¡mentira! | mentiroso | mentirosa!! | mientes | no te creo | es mentira | bs
        call: mentiraaaa | mentria | jajaja mentira | ¡qué mentiroso! | eso es mentira | lo dudo
        call: mentira, no tienes reinas | no tienes esas, mentiroso | mentira yo tengo tres | farol
        call: no me lo creo | mentira mentira | estás mintiendo | para mí que está mintiendo
        call named: Sam miente | mentira Sam | mentira #7 | no le creo a Sam | acuso a Sam
        call astray: Zoë miente | mentira #6
        ask call: no, mentira | mentira, es broma | ¿mientes? | creo que es mentira pero no sé
        ask call: mentira no | ¿mentira?
        OK: ok | vale | ¡vale! | dale | te creo | no, te creo | ok gracias | valeee | bueno | no
        OK: nooo, te creo | ah vale | de acuerdo | paso | no acuso | vale, te creo | es verdad | ya
        OK: sí | claro | o.k.
        talk: ¿por qué siempre dices mentira? | parece mentira lo rápido que va | yo no miento
        talk: yo nunca miento, lo juro
        """,
        seated(window()),
    )


def test_words_that_only_look_like_cards_are_talk():
    check(
        """
        talk: acá | ajá | y | ¿y? | voy a cenar | a ver | ya veremos | y tú qué | tengo q cenar
        talk: ha sido fácil | solo quiero charlar | he visto tu cara | sus hijos | solo yo
        talk laugh: jsjsjs | jaja | jajajaja | 😂
        talk hello: hola
        NAMES_CARDS: ojalá tuviera un as | solo me quedan reyes | no tengo damas
        NAMES_CARDS: me sobra un joto
        NAMES_CARDS: tengo Q todavía | tengo A jaja qué bien | A A tengo
        NAMES_CARDS: me queda la a | los tengo todos | mira mi 👑
        talk: qué risa | jejeje qué malo | vuelvo en 5 minutos | un momento | buen farol
        talk brb: ya vuelvo
        talk well_played: ¡bien jugado!
        talk: buenas noches | lo sabía | a las 10 | son las 3
        talk gotcha: ¡te pillé!
        ask 7: odio los sietes | vaya, un 7
        NOT_HELD: gracias mi reina
        ask K: hola mi rey | K is all I have | qué bonita mi k
        """,
        seated(turn()),
    )


def test_commands_and_questions_in_a_game():
    check(
        """
        HAND: mano | mis cartas | ¿qué cartas tengo? | muéstrame mi mano | /mano | hand
        STATUS: estado | ¿cómo vamos? | estdo | /estado@BlufflineBot
        SCORE: puntos | marcador
        RULES: reglas | ¿cómo se juega? | instrucciones
        RULES matching: reglas de parejas
        COMMANDS: ayuda | ¡ayuda! | comandos | necesito ayuda | ayudaaa | ayuda por favor
        UNDO: deshacer | cancelar jugada | me equivoqué
        PAUSE: pausa
        RESUME: seguir | continuar
        LEAVE: salir | quiero salir | salir del juego
        leave?: ya me voy | me rindo | no quiero jugar más | sácame
        BACK: volver | ya volví
        FINISH: terminar | terminar la partida | cancelar la partida
        LINK: enlace
        MUTE: silencio
        UNMUTE: escuchar
        FORGET_ME: olvídame | borra mis datos
        TURN: ¿a quién le toca? | ¿me toca? | ¿quién va? | ¿q toca?
        WHAT_NOW: ¿qué hago? | no entiendo | ¿y ahora qué? | ¿qué?
        COUNTS Sam: ¿cuántas cartas tiene Sam?
        COUNTS: ¿cuántas hay en el montón?
        LEADER: ¿quién va ganando?
        LAST_PLAY: ¿qué pasó? | ¿qué puso Sam?
        TIME: ¿cuánto tiempo tengo?
        LENGTH: ¿cuánto dura la partida?
        SAY_NOTHING: decir
        """,
        seated(window()),
    )


SAME_AS_ENGLISH = """
    NEW Ana: NUEVO Ana | NUEVA PARTIDA Ana | /nuevo Ana | Hola, quiero crear una partida, soy Ana
    NEW MATCHING QUICK: NUEVO PAREJAS CORTO | nueva partida de parejas rápida
    SOLO: SOLO | JUGAR SOLO | quiero jugar sola | jugar contra los bots
    JOIN BXTMR: UNIRME BXTMR | unirme bxtmr | unirme al grupo BXTMR | /start BXTMR
    JOIN BXTMR: ¡Ven a jugar a Mentiroso conmigo! Escribe UNIRME BXTMR a +12025550100.
    JOIN BXTMR: UNIRME BXTMR a +12025550100 | hola, me pasaron el código BXTMR
    SET MATCHING: parejas | quiero jugar parejas
    JOIN BXTMR José: UNIRME BXTMR José | unirme BXTMR como José
    WATCH BXTMR: MIRAR BXTMR
    NAME Abuela: me llamo Abuela | NOMBRE Abuela | Hola, mi nombre es Abuela, gracias
    NAME María José: Me llamo María José
    DEAL: ¡vamos! | repartir | reparte las cartas | empezar
    DEAL QUICK: REPARTIR CORTO | repartir rápido | corto | partida corta
    DEAL PARTY: repartir fiesta | fiesta
    DEAL CLOCKWISE REVEAL: repartir orden destape
    SET SLOW: AJUSTE LENTO
    SET LIVE: ajuste normal
    SET window 20s: AJUSTE acusar 20s | ajuste acusar 20 segundos
    SET turn 10 min: AJUSTE turno 10 min | ajustes turno de 10 minutos
    SET no timer: AJUSTE sin reloj
    BOT: añadir un bot | bot normal
    BOT HARD: bot difícil
    KICK Sam: ECHAR Sam | echar a Sam
    AGAIN: OTRA | otra vez | ¡revancha! | ¿jugamos otra?
    RECAP: resumen
    QUIET 10pm-7am: NOCHE 22:00-7:00 | noche de 22 a 7
    QUIET Madrid: NOCHE Madrid | noche España
    QUIET OFF: NOCHE NO
    QUIET ON: NOCHE SÍ
    QUIET now 3pm: NOCHE ahora 15:00
    who won?: ¿quién ganó?
    whats the code: ¿cuál es el código?
"""


@pytest.mark.parametrize(("spanish", "english"), rows(SAME_AS_ENGLISH))
def test_lobby_commands_mean_what_the_english_ones_do(spanish, english):
    alone = replace(lobby(is_host=True, may_deal=True), has_company=False)
    meaning = read(english, alone)
    assert not isinstance(meaning, Talk)
    assert read(spanish, es(alone)) == read(english, es(alone)) == meaning


@pytest.mark.parametrize(
    ("spanish", "english"),
    rows("""
        3pm: 15:00 | son las 3 de la tarde
        9:30am: 9:30 de la mañana
        Mexico City: estoy en México | CDMX
        Madrid: Madrid
        Los Angeles: Los Ángeles
    """),
)
def test_where_somebody_is(spanish, english):
    asked = lobby(needs_zone=True)
    assert read(spanish, es(asked)) == read(english, asked)


def test_a_name_is_told_from_an_everyday_answer():
    asked = es(lobby(naming=Naming.ASKED))
    for text in ("Abuela", "soy Abuela", "Hola, soy la Abuela", "me llamo Abuela"):
        assert brief(read(text, asked)) == "name Abuela"
    for name in ("Paula", "Nieves", "Reyes", "Jota", "Mia"):
        assert brief(read(name, asked)) == f"name {name}"
    assert read("UNIRME BXTMR La Abuela", es(Situation())).name == "La Abuela"
    for text in ("hola", "gracias", "soy nueva", "soy yo", "Genial", "órale", "buenas tardes"):
        assert isinstance(read(text, asked), Talk), text
    assert read_name("Mierda", "es") is NameProblem.RESERVED


def test_no_answers_a_question():
    asked = es(seated(window(question=Choose((Call(),)))))
    readings = [brief(read(text, asked)) for text in ("no, cancelar", "¡No!", "sí", "x")]
    assert readings == ["NO", "NO", "call", "call"]


def test_talk_is_passed_on_in_the_senders_own_words():
    assert read("decir ¡tengo dos reyes! 😎", es(seated(turn()))).words == "¡tengo dos reyes! 😎"
    assert read("soy lento", es(lobby())).words == "soy lento"
    assert read("qué mierda", es(lobby())).sms_words == "qué ***"
    call = read("¡Mentira! Se te nota en la cara", es(seated(window())))
    assert call.reason.words == "¡Mentira! Se te nota en la cara"
    assert read("mentira, yo tengo las reinas", es(seated(window()))) == Call()


def test_with_no_play_open_an_accusation_in_a_sentence_is_talk():
    assert brief(read("mentiroso, lo sabía", es(seated(turn())))).startswith("talk")


@pytest.mark.parametrize(
    "text", ["Le gustó “#7 Sam pone 2 Reinas. Di MENTIRA”", "Estoy conduciendo"]
)
def test_what_a_phone_sends_by_itself_is_no_call(text):
    assert read(text, es(seated(window()))) is Word.AUTOMATIC


EVERYWHERE = [Situation(), lobby(), lobby(naming=Naming.ASKED), seated(turn()), seated(window())]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("situation", EVERYWHERE)
def test_opting_out_and_choosing_a_language_work_everywhere(situation, language):
    situation = replace(situation, language=language)
    for word in ("parar", "cancelar"):
        assert {read(text, situation) for text in spellings(word)} == {Word.END}
    for word in ("alto", "baja", "¡alto!", "baja por favor", "stop ya", "parar mensajes"):
        assert {read(text, situation) for text in spellings(word)} == {Word.STOP}
    for word, code in (
        ("español", "es"),
        ("in spanish", "es"),
        ("english", "en"),
        ("/espanol", "es"),
    ):
        assert {read(text, situation) for text in spellings(word)} == {ChooseLanguage(code)}
    for word in ("language", "Spanish?", "idioma", "language klingon"):
        assert read(word, situation) == ChooseLanguage()


@pytest.mark.parametrize(
    "text", ["baja la voz", "qué alto", "no puedo parar", "voy a cancelar la cena", "bad language"]
)
def test_an_opt_out_word_in_a_sentence_is_talk(text):
    assert isinstance(read(text, es(lobby())), Talk)


def test_a_player_with_english_texts_is_understood_in_spanish_too():
    assert read("mentira!", seated(window())) == Call()
    assert read("vale", seated(window())) is Word.OK
    assert read("ayuda", lobby()) is Word.COMMANDS
    assert brief(read("me llamo Abuela", lobby(naming=Naming.ASKED))) == "name Abuela"
    assert brief(read("Vale", lobby(naming=Naming.ASKED))) == "name Vale"
    assert brief(read("dos reyes", seated(turn()))) == "ask K K"
    assert isinstance(read("Dale", seated(window())), Talk)
    assert read("Rey", replace(seated(turn()), names=(("Ann",), ("Rey",)))).words == "Rey"
    assert read("ojalá tuviera los reyes", seated(turn())) is Word.NAMES_CARDS


def test_which_language_first_words_show():
    table = """
        es: hola | ayuda | NUEVO Ana | UNIRME BXTMR | JUGAR SOLO | ¿qué es esto?
        es: me llamo Ann | baja | buenas, quiero jugar | /nuevo
        es: no hablo inglés | holaaa | sí | español | reglas | MIRAR BXTMR | dos reyes
        en: hello | help | NEW Ana | JOIN BXTMR | hi, what is this? | play solo
        en: NEW Rey | JOIN BXTMR Sol
        None: Dale | solo Mia | BXTMR Reyes | SOLO | BXTMR | ok | no | Ann | 7 | ? | k k | 😂 | a
    """
    found = [(text, str(language_of(text))) for text, _ in rows(table)]
    assert found == rows(table)


def test_no_word_repeated_makes_reading_hang():
    """Filler that two patterns both match would take minutes."""
    data = sentence_words("es")
    for word in set(re.findall("[a-z]+", data.courtesy + str(data.parts.values()))):
        assert read(f"{word} " * 40 + "zq", es(lobby())) is not Word.STOP
