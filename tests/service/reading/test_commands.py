"""Everything but plays and calls. The examples are model-written."""

import pytest

from engine.bots.levels import Level
from service.model.commands import (
    AddBot,
    Deal,
    Join,
    Kick,
    New,
    Options,
    Pace,
    Quiet,
    Rename,
    Set,
    Situation,
    Solo,
    Times,
    Watch,
    Word,
)
from service.reading import read
from tests.service.reading.situations import brief, rows, turn, window

WORDS = """
    HAND: hand | HAND! | my hand | cards | show my hand | show me my cards please | hnad | handd
    HAND: what's my hand? | what are my cards | can I see my hand | /hand | /hand@some_bot | h a n d
    STATUS: status | staus | stauts | game status | /status
    SCORE: score | scores | scroe | what's the score
    RULES: rules | ruels | how do I play? | what does BS mean? | show the rules | what are the rules
    COMMANDS: commands | comands | help! | help me | Help. | ? | ??? | menu | /help | info? | hlep
    COMMANDS: help please | /help@some_bot | ？ | i need help
    HELP: help | HELP | Info
    RECAP: recap | Recap please | racap | show the highlights
    UNREADABLE: watch out | watch me win | quiet you | be quiet
    PAUSE: pause | puase | pause please | pause the game
    RESUME: resume | resme | unpause | continue
    UNDO: undo | take it back | udno | oops undo
    BACK: back | I'm back | ok I’m back!
    AGAIN: again | play again | rematch | agian | again!! 🎉 | new round
    LEAVE: leave | Leave. | leave game | please leave | I want to leave | /leave | I quit
    FORGET_ME: forget me | FORGETME | forget-me | /forget_me | forget me please
    STOP: stop | Stop. | STOP!!! | stopall | stop all | opt out | opt-out | OPTOUT | please stop
    END: cancel | end | quit | end pls | end?
    STOP: unsubscribe | revoke | /stop | stop texting me | ＳＴＯＰ | stop 🛑
    START: start | START! | /start | /start@some_bot
    UNSTOP: unstop | Unstop.
    YES: yes | YES
    UNREADABLE: leav | leaev | leavee | forgt me | forget it | stpo | stopp | sotp | quti | kik sam
    UNREADABLE: don't leave | haha stop | stop it sam | cancel that | the end
    UNREADABLE: band | hard | store | cause | dead | real | hello | thanks | 😈 | ... | 🎉🎉
    UNREADABLE: new phone who dis | new here | go away | start over later | deal with it
    UNREADABLE: join us for dinner tonight | name a better game than this | new fast slow
    UNREADABLE: new number | https://example.test | go to bed
"""

QUICK = Options(house_rules=("quick",))
CODE = "BXTMR"
WITH_ARGUMENTS = {
    New(): "new | NEW! | new game | /new | start a new game | nwe | new please",
    New(is_another=True): "new group | create a group",
    New(name="Ann"): "NEW Ann | new, Ann! | new 😀Ann😀 | new game Ann | new as Ann | NEW: “Ann”",
    New(name="Ann Lee"): "NEW Ann Lee | new   Ann   Lee",
    New(name="Zoë"): "new Zoë | new Zoe\u0308",
    New(name="O'Brien"): "new O'Brien | new O’Brien",
    New(name="Mary-Jo"): "new Mary-Jo",
    New(name="李明"): "new 李明",
    New(name="Ty"): "new Ty",
    New(QUICK): "new quick | new quick game | NEW QIUCK | new-quick",
    New(QUICK, "ann"): "new quick ann | new ann quick",
    New(Options("matching", pace=Pace.SLOW)): "new matching slow | new slow matching bluff",
    New(Options("matching", ("quick",))): "new matching quick",
    New(Options("cheat", ("full",))): "new cheat full | new full bs | new full I doubt it",
    New(Options(None, ("quick", "clockwise", "reveal"))): "new reveal, clockwise and quick",
    Solo(): "solo | SOLO. | play solo | sool | /solo@some_bot | solo game",
    Solo(Options(level=Level.HARD)): "solo hard | SOLO, hard bots",
    Solo(Options(level=Level.EASY), "Bo"): "solo easy Bo",
    Set(Options(level=Level.HARD)): "set hard | set bots to hard",
    Solo(Options("matching"), "Bo"): "solo matching Bo | solo matchng Bo",
    Join(CODE): """JOIN BXTMR | join bxtmr | JOINBXTMR | join b x t m r | join B-X-T-M-R
        | join code bxtmr | join: "bxtmr". | jion bxtmr | /start BXTMR | /join bxtmr | join #BXTMR
        | https://example.test/join/BXTMR | join game bxtmr please | ＪＯＩＮ ＢＸＴＭＲ
        | /start@some_bot bxtmr | join bxt mr | https://t.me/some_bot?start=BXTMR""",
    Join(CODE, "Mary Jane"): "JOIN BXTMR Mary Jane | joinbxtmr Mary Jane",
    Join(CODE, "Al"): "join bxtmr Al | join bxtmr as Al | join bxtmr, I'm Al | join bxtmr - Al",
    Join(CODE, bare=True): "BXTMR | bxtmr. | b x t m r | code bxtmr",
    Join(CODE, "Ann", bare=True): "bxtmr Ann",
    Join("HMMMM", bare=True): "hmmmm",
    Join(None): "join | join bxtm | join bxtmrs | join 12345 | join Ann | /start nonsense",
    Rename("Ann"): "name Ann | NAME: Ann. | my name is Ann | name Ann please | /name Ann",
    Rename("Mary Jane"): "NAME Mary Jane",
    Rename("Jack"): "name Jack | change my name to Jack",
    Rename("stop"): "name stop",
    Rename("You"): "name You",
    Rename(""): "name | name 😈",
    Deal(): """deal | go | begin | start the game | start game | dael | bgein
        | deal the cards""",
    Deal(QUICK): "deal quick | start quick | DEAL, QUICK | go quick please | start a quick game",
    Deal(Options(house_rules=("full",))): "deal full",
    Deal(Options(house_rules=("classic",))): "deal classic | deal standard | deal no house rules",
    Set(): "set | set banana | set quick banana | set fast slow | settings",
    Set(Options(pace=Pace.FAST)): "set fast | set pace to fast",
    Set(Options("matching", ("full",), Pace.LIVE)): "set live full matching",
    Set(
        Options(times=Times(20_000))
    ): "set window 20s | SET window to 20 seconds | set 20 sec window | set window 20",
    Set(
        Options(times=Times(None, 600_000))
    ): "SET turn 10 min | set turn timer 10m | set 10-minute turns",
    Set(Options(times=Times(0, 0))): "SET no timer | set timer off | set no time limit",
    Set(Options(times=Times(None, 0))): "set no turn timer | set turn off",
    Set(Options(pace=Pace.SLOW, times=Times(5_400_000))): "set slow, window 1.5 hours",
    Deal(Options(house_rules=("party",))): "deal party | start a party game",
    Watch(CODE): "WATCH BXTMR | watch group bxtmr | /watch bxtmr",
    Watch(CODE, "Ivy"): "watch bxtmr Ivy",
    Quiet(): "quiet",
    Quiet(hours=(0, 8 * 60)): "quiet midnight to 8am",
    Deal(Options(None, ("party",), times=Times(0, 0))): "deal party no timer",
    Quiet(is_unclear=True): "QUIET Atlantis | quiet 8-8 | quiet 25-7 | quiet 3pm",
    Quiet(is_on=False): "quiet off | Quiet hours off. | no quiet hours",
    Quiet(
        hours=(22 * 60, 7 * 60)
    ): "quiet 22-7 | QUIET 10pm to 7am | quiet 10-7 | quiet 22:00–07:00",
    Quiet(zone="America/New_York"): "quiet New York | QUIET America/New_York | quiet eastern time",
    Quiet(zone="UTC+330"): "quiet UTC+5:30",
    Quiet(local_time=15 * 60 + 5): "quiet now 3:05pm | quiet it’s 15:05",
    AddBot(): "bot | add a bot | addbot | bot normal | another bot please | /bot",
    AddBot(Level.HARD): "bot hard | hard bot | add a hard bot",
    AddBot(Level.EASY): "BOT EASY",
    Kick("Sam"): "kick Sam | kick @Sam | remove Sam | kick Sam out | please kick Sam",
    Kick(""): "kick",
}
SITUATIONS = pytest.mark.parametrize("situation", [Situation(), turn()], ids=["stranger", "turn"])


@SITUATIONS
@pytest.mark.parametrize(("text", "reading"), rows(WORDS))
def test_words(text, reading, situation):
    assert brief(read(text, situation)) == reading


@SITUATIONS
@pytest.mark.parametrize(
    ("text", "command"),
    [(text.strip(), to) for to, texts in WITH_ARGUMENTS.items() for text in texts.split("|")],
)
def test_commands_with_arguments(text, command, situation):
    assert read(text, situation) == command


@pytest.mark.parametrize("text", ["", " ", "\n", "\u200b", "\u3164", "\ufe0f", "\ud83d", "\x00"])
def test_a_text_with_nothing_in_it(text):
    assert read(text, turn()) is Word.UNREADABLE


def test_help_with_blanks_around_it_is_still_the_carriers_help():
    assert read(" help\n", Situation()) is Word.HELP


@pytest.mark.parametrize(
    "text",
    [
        "Play Cheat with Ann! Text JOIN BXTMR to +1 (555) 010-0100. Reply STOP to opt out.",
        "Fwd: come and play, text join bxtmr to 5550100",
        "JOIN BXTMR to +15550100",
        "Play with me: text JOIN BXTMR to @some_bot.",
        'Text "JOIN BXTMR" to 555-0100',
        "Come and play: https://example.test/join/BXTMR see you there",
    ],
)
def test_a_forwarded_invitation_joins(text):
    assert read(text, Situation()) == read(text, window()) == Join(CODE)
