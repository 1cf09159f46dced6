"""What players in a group write in their own words. The examples are model-written."""

import pytest
from msgspec.structs import replace

from service.languages import CODES
from service.model.commands import Confirm, Naming, New, Situation, Talk, Word, word_of
from service.reading import read
from tests.service.reading.situations import brief, lobby, matching, rows, seated, turn, window

# Play 7 is open: two Queens from Sam.
IN_A_WINDOW = """
    call: BS!!! you dont have 2 aces | liar, I have three of them | bs you don't have those
    call: BS 😂 I have all the queens | no way you have two, BS | I call bs because I hold them
    call: Cheat! There are only four | bullshit, nobody is that lucky | liar liar you never had them
    call named: BS on Sam, he always lies | bs sam you dont have them | Sam is lying, I can tell
    ask call: bro is lying lol | Please call | U call for? | call? | you lying?
    ask call: smells like a bluff | what a liar
    ask call: bs, just kidding | BS! no wait | no way you have 2 queens
    ask call: you don't have any queens | that has to be a lie
    ask call: Sam never tells the truth, cheater or not | this is such bs honestly | don't call bs
    talk: call me when this is over | I'll call mom after | what's for dinner | that was a long day
    talk: who won the football? | how long is the flight | go away | as you like | nice one Jack
    talk: what did you really play? | i'm bluffing | too funny | nice bluff | good call
    ask call: BS? no I believe her | I don't believe it! | BS? nah
    ask call: Doubt it, I'm working tomorrow | Bullshit, my wifi died | BS that I have to work
    call: bs bc i have all the aces | Doubt it, I have three | i reckon he's bluffing
    talk: you two are terrible people | Challenge accepted | you give up? | HAHAHA got you
    STOP: stop sending me these | who is this? stop | too many texts, make it stop
    leave?: can I leave? | leave? | im done
    NAMES_CARDS: all I have left is royalty | 👑👑 | had to lie, didnt have any
    talk: can you hear me | my heart cannot take this | trust me 😇 | nice try mom | @Sam nice try
    talk laugh: lol | lmaooo | 😂😂 | hehehe | ha!
    talk: not funny | not very nice | are you lying? | i never cheat | would I lie to you
    talk: say I have all four kings | SAY: bs | Say, whose turn is it? | /say 7 7 | say stop | 😜
    SAY_NOTHING: say | SAY:
    reaction laugh: Laughed at “#4 Bo called BS on your 1 Ace” | Reacted 😂 to “Hand: K K 7.”
    AUTOMATIC: Removed a heart from “lol” | Reacted 🦆 to “😂 ha” | I'm driving, can't text
    NAMES_CARDS: I have all the queens | i only have a A | my 7s are useless
    NAMES_CARDS: I have none of those | got the ace lol | so many kiiiings | who has my qeens
    NAMES_CARDS: I have Jack | nothing but face cards | A is all I have | 🂡 wow | oh k k :)
    TURN: whose turn? | who's next | is it my turn yet? | am I up | whos go is it mum | what's due?
    TURN: sorry, who are we waiting for? | what number are we on | Who’s up next?
    STATUS: status | my turn
    COUNTS Sam: how many cards does Sam have | how many has sam got left? | How many cards Sam has
    COUNTS: how many cards does Granny have
    COUNTS: how big is the pile | how many cards does everyone have? | how many are in the pile
    LAST_PLAY: what was the last play | what just happened? | who went last | last play
    LAST_PLAY Sam: what did Sam play | what did sam just put down?
    LEADER: who is winning | who's in the lead? | am I winning | who has the fewest cards
    TIME: how long do I have | how much time is left? | time left | how long have I got to call
    LENGTH: how many turns are left | when does the game end? | how long does this take
    HAND: what cards do I have? | what's in my hand
    RULES: can I lie? | what happens if I'm wrong | what does BS mean? | how do you win
    RULES matching: rules matching | how do you play matching bluff? | matching rules
    OK: Hmmmm ok | ummm okay | BS, I'm not calling
    leave?: take me out of this game | I'm out | count me out please | kick me
    leave?: I don't want to play anymore | I give up
    STOP: take me off this list | no more texts | please stop sending these messages
    STOP: Don't text me anymore | remove me from your list | I don't want these texts | wrong number
    FINISH: finish | end game | end the game please | end it
    MUTE: mute | Mute chat | /mute
    UNMUTE: unmute | UNMUTE!
    UNREADABLE: /nonsense | \u200b
    HINT: should i call bs | is Sam bluffing
    talk hmm: hmmmm | 🤔
    talk: well played Zoë | WHAT A MOVE 👏 | hurry up ann | come on Sam | zzz | your turn Jack
    talk: let's go! | back in 5 | one sec | hold on, doorbell | gimme 2 minutes | 😭 | love you all
    talk brb: brb | be right back
    talk ugh: ugh
    talk heart: ❤️
    reaction heart: Loved “Got it: K as 1 King.”
    OUT_OF_TURN: ugh all my kings
    talk: see you at 8
    finish?: can we stop the game
    leave?: remove me
"""
ON_TURN = """
    WHAT_NOW: What do I do now dear | huh? | I'm confused
    WHAT_NOW: now what | I don't know what to do | how do i play a card
    WHAT_NOW: what am I supposed to do sweetpea
    ask K K: oh k k :) | lol k k | can I play 2 kings or not | two kings maybe
    K K: k k | k k please
    RULES: can I pass? | what if I don't have any kings | how many cards can I play
    HINT: what do I play? | what should i put down
    ask 3: I have the 3 of hearts dear
    ask K K 7: kk7 hope nobody notices
    NO_CARDS: play the red one
    ask 7: 7 and whatever
    talk: a ha | I knew it | liar, I saw that
    talk gotcha: gotcha
"""
IN_MATCHING_BLUFF = """
    NAMES_CARDS: I have AH and nothing else | so many ♥ | stuck with the ad
    NAMES_CARDS: all mine are red
    talk: ah well | as I said
    ask A 8: all diamonds here lol
"""
IN_THE_LOBBY = """
    TURN: is everyone in? | who's here? | when do we start | who is the host
    WINNER: who won | did I win? | is the game over
    INVITING: what's the code? | how do I invite someone | how does Dad join?
    AGAIN: yes lets play again | one more! | sure, another round | I'm in for a rematch
    LEAVE: remove me
    leave?: leave?
    AGAIN: new game | new game? | 1 more game | down for another | Shall we have another, dears?
    talk: I give up | Name a time | Name change | new quick question
    talk: Thnks | Set! See you at 8 | Well done Ann! That was fun. Love you all | Sam is lying
    name Lucky: name Lucky
    name Margaret: my name is Margaret dear
    talk: Wanna join me? | New hostel lawn? | New York is cold | New car! | good game everyone
    talk: Set the table | join us | kick ass | Solo trip | I have 3 kids | I'm Annie | Bo | hi all
    talk good_game: gg
    OK: Hmmmm ok
    name Christopher: name Christopher
    name Mary Jane: name Mary Jane
    kick sam?: kick Sam?
    deal?: deal?
    talk hmm: hmmmm
"""
WITH_NO_NAME = """
    name Ann: I'm Ann | hi, I’m Ann! | this is Ann | it's me, Ann | call me Ann | Ann here
    name Ann: I am Ann btw
    name ann: im ann
    name Margaret: I am not an otter I am Margaret | I'm Margaret, not Otter
    name Mary Jane: I'm Mary Jane
    talk: I'm ready | I'm here | i am starving | I'm Not Sure | it's late | call me later | Bo
    talk: I'm at work | this is silly
"""
ASKED_FOR_A_NAME = """
    name Bo: Bo | Bo. | Bo 😀 | I'm Bo | Bo, thanks
    name bo: bo | bo lol
    name Jack: Jack
    name Grandma: Grandma | this is Grandma
    name Big Mike: Big Mike
    name Margaret: Margaret x | Margaret, thank you
    talk: sup | Dunno | it's Friday
    name Mary Jane: Mary Jane
    talk hello: hello | Hi
    talk: why | Ready | who cares | Bo?
    talk laugh: lol
    STATUS: status
"""
FROM_A_STRANGER = """
    RULES matching: rules matching
    RULES: how does this game work?
    STOP: take me off this list | no more texts
    UNREADABLE: nice try | I'm Ann | who won
"""
TABLES = [
    (seated(window()), IN_A_WINDOW),
    (seated(turn()), ON_TURN),
    (seated(matching()), IN_MATCHING_BLUFF),
    (lobby(), IN_THE_LOBBY),
    (lobby(naming=Naming.UNNAMED), WITH_NO_NAME),
    (lobby(naming=Naming.ASKED), ASKED_FOR_A_NAME),
    (Situation(), FROM_A_STRANGER),
]


@pytest.mark.parametrize(
    ("text", "reading", "situation"),
    [(*row, situation) for situation, table in TABLES for row in rows(table)],
)
def test_reading(text, reading, situation):
    assert brief(read(text, situation)) == reading


@pytest.mark.parametrize(
    ("text", "is_passed_on"),
    [("BS! you always do this", True), ("liar, I have three of them", False)],
)
def test_the_reason_for_a_call_is_talk_unless_it_names_cards(text, is_passed_on):
    reason = read(text, seated(window())).reason
    assert (reason and reason.words) == (text if is_passed_on else None)


@pytest.mark.parametrize("text", ["new", "NEW Annie", "new Annie", "new ann", "new quick"])
def test_a_player_with_company_can_still_start_a_new_group(text):
    assert isinstance(read(text, lobby()), New)


@pytest.mark.parametrize(("text", "reading"), rows("LEAVE: yes | x | leave\nNO: no"))
def test_answers_to_whether_they_want_to_leave(text, reading):
    assert brief(read(text, seated(window(), question=Confirm("leave")))) == reading


@pytest.mark.parametrize(
    ("text", "words", "sms_words"),
    [
        ("so\nclose\u202e  now", "so close now", "so close now"),
        ("voilà, ça va 😂", "voilà, ça va 😂", "voilà, ca va"),
        ("see https://a.example/x or b.example", None, "see (link) or (link)"),
        ("ring +1 (202) 555-0123 now", None, "ring (number) now"),
        ("oh shit", None, "oh ***"),
        ("nice move\nSent from my iPhone", "nice move", "nice move"),
    ],
)
def test_the_two_forms_of_talk(text, words, sms_words):
    talk = read(text, lobby())
    assert isinstance(talk, Talk)
    assert (talk.words, talk.sms_words) == (words or text, sms_words)


COSTLY = (Word.PLAY, Word.BS, Word.DEAL, Word.FINISH, Word.KICK, Word.LEAVE, Word.STOP, Word.SOLO)
HOSTS_TURN = seated(turn("4", "A 3 4 4 7 9 9 J K"), is_host=True)
NOT_MEANT = [
    (
        HOSTS_TURN,
        """stop texting, Sam | Don't text me, call me | deja de molestar Sam | Sam play two fours
        | Zoë, tira el 9 | finish it Sam! | I have to finish this, one sec | let me finish this
        | I need to leave the table, brb | me voy de la mesa, ya vuelvo | play my 9s, just one
        | pongo los nueves, solo uno | I'll play two fours. Actually make that one | quiero un rey
        | play 4, both of them | play 9 next turn | me dejo el 9 | my hand is trash, 3 7 J K
        | 4 people | I want a king | a las 3 | play the 7. Don't play the 7 | thanks my king""",
    ),
    (
        seated(window()),
        """she's lying but I'm too scared to call | you're lying but fine | miente pero no me atrevo
        | that's not true, I did the dishes | no lie, he's good | Zoë you are fibbing
        | I'll bluff""",
    ),
    (
        lobby(is_host=True, may_deal=True),
        """I have to get going, sorry | I'm dealing with it | I'll deal, give me five minutes
        | Let's start. At 8pm | empezamos. A las 8 | empezamos, falta Sam | I need to drop Sam off
        | voy a sacar a Sam, ya vuelvo | yeah I'm ready to party | I have to go""",
    ),
    (Situation(), "is this a bot?"),
]


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize(
    ("situation", "text"), [(each, text) for each, texts in NOT_MEANT for text in texts.split("|")]
)
def test_an_everyday_sentence_does_nothing_costly(situation, text, language):
    assert word_of(read(text.strip(), replace(situation, language=language))) not in COSTLY


@pytest.mark.parametrize(
    "text",
    [
        "stop texting me or I will report you",
        "ok stop",
        "wrong number lol",
        "can you stop texting me?",
    ],
)
def test_a_strangers_opt_out_is_never_asked_about(text):
    assert read(text, Situation()) is Word.STOP


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize(
    "text",
    [
        *("lots of Kings in my hand", "I have way too many Kings", "The King is mine", "look, 7"),
        *("I'm down to queens", "I have 9 somewhere", "hate having 7", "my last one is Q"),
        *("puros Reyes en mi mano", "tengo el rey de sobra", "solo tengo a mi reina"),
        *("tengo un 8 en mano", "mis cartas son 7 y 9", "tengo 7 repetidos", "tengo el ace"),
    ],
)
def test_no_other_sense_lets_a_card_through(text, language):
    assert read(text, seated(window(), language=language)) is Word.NAMES_CARDS
