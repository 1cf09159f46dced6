"""Words about groups, seats and names."""

from service.languages import Phrase, by_count, message
from service.model.names import LONGEST_NAME, NameProblem
from service.model.notices import lobby
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_FIXED: dict[type[lobby.LobbyNotice], str] = {
    lobby.ForwardTheInvitation: message(
        "Forward the invitation to friends.|Forward the invitation."
    ),
    lobby.JoinedDuringGame: message("A game is on, so you'll be in the next."),
    lobby.CodeMissing: message(
        "Text JOIN (or WATCH) and your host's five letters. No code? Text NEW or SOLO."
    ),
    lobby.WrongCode: message(
        "No group has that code. Check the five letters with your host, or text NEW or SOLO."
    ),
    lobby.LeaveFirst: message(
        "You're in a game. Text LEAVE first, and a stand-in will take your cards."
    ),
    lobby.CannotOpenGroup: message(
        "Sorry, I can't open your group. Text NEW to host a game, or SOLO to play bots."
    ),
    lobby.YouLeftGame: message(
        "You left, and a stand-in has your cards. Text BACK to take over, or NEW to move on."
    ),
    lobby.YouLeftGroup: message(
        "You left the group. Text NEW to host a game, or SOLO to play bots."
    ),
    lobby.StandInHasSeat: message(
        "A stand-in has your cards. Text BACK to take over, or NEW for another game."
    ),
    lobby.SeatIsKept: message(
        "Text BACK to rejoin your group, NEW to host another, or SOLO to play bots."
    ),
    lobby.AlreadyHere: message("You're already in."),
    lobby.WelcomeBack: message("Welcome back!"),
    lobby.RemovedByOperator: message(
        "The operator removed you from your group. Text NEW to host a game, or SOLO to play bots."
    ),
    lobby.GameReset: message("The operator reset your game."),
    lobby.GroupDisbanded: message(
        "The operator closed your group. Text NEW to host a game, or SOLO to play bots."
    ),
    lobby.TryAnotherName: message("Text NAME and another, like NAME Sam."),
    lobby.AskName: message("What's your name? Just text it.|What's your name?"),
    lobby.HowToFollow: message("Text WATCH to follow this one."),
    lobby.NoSeatYet: message("Every seat is taken, so you're still watching."),
    lobby.NoRoomToWatch: message(
        "That group has no room for another watcher. Text NEW to host a game, or SOLO to play bots."
    ),
    lobby.NobodyLeftToWatch: message(
        "Everyone has left the group that you were watching. Text NEW to host a game, or SOLO to "
        "play bots."
    ),
    lobby.NoGameYet: message("The game hasn't started."),
    lobby.GameIsOver: message("That game is over."),
}
DEPARTURES = {
    lobby.Departure.LEFT: message("{name} left"),
    lobby.Departure.WENT_QUIET: message("{name} went quiet"),
    lobby.Departure.REMOVED: message("{name} was removed"),
    lobby.Departure.UNREACHABLE: message("{name} is out of reach"),
}
_NAME_PROBLEMS = {
    NameProblem.EMPTY: message("A name needs a letter or two."),
    NameProblem.TOO_MANY_WORDS: message("A name is one or two words."),
    NameProblem.TOO_LONG: message("A name has {most} letters at most."),
    NameProblem.RESERVED: message("I can't use that word as a name."),
}


def word(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    worded = _of_seats(notice, to) or _of_names(notice, to) or _of_watching(notice, to)
    return worded or [to.say(_FIXED[type(notice)])]


def _of_seats(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.Invitation():
            return _invitation(notice, to)
        case lobby.SoloStarts(bots):
            starts = message("{title} against {bots} bots! You are {name}.|You are {name}.")
            return [to.say(starts, title=to.title, bots=bots, name=to.own_name)]
        case lobby.YouJoined(code):
            return [to.say("You're in group {code} as {name}.", code=code, name=to.own_name)]
        case lobby.SeatFilled(seat, members):
            makes = message("That makes {count}: {names}.|That makes {count}.")
            return [
                to.say("{name} joined.", name=to.name(seat)),
                to.say(makes, count=len(members), names=to.name_all(members)),
            ]
        case lobby.JoinedForNextGame(seat):
            return [to.say("{name} joined, and will be in the next game.", name=to.name(seat))]
        case lobby.PlayerGone(name, why, has_stand_in):
            gone = to.text(DEPARTURES[why], name=to.spell(name))
            stand_in = message("{gone}, so a stand-in plays their cards.")
            return [to.say(stand_in, gone=gone) if has_stand_in else f"{gone}."]
        case lobby.NewHost(to.seat):
            return [to.say("You are the host now.")]
        case lobby.NewHost(seat):
            return [to.say("{name} is host now.", name=to.name(seat))]
        case lobby.SeatHasGone(code):
            lost = message(
                "Your seat has gone. Text JOIN {code} for a new one, or NEW to host a game."
            )
            return [to.say(lost, code=code)]
        case lobby.PlayerIsBack(seat):
            return [to.say("{name} is back.", name=to.name(seat))]
        case lobby.GroupIsFull(code):
            return [
                to.say("That group is full. Text WATCH {code} to follow it.", code=code),
                to.say("Text NEW to host a game, or SOLO to play bots.|Or NEW or SOLO."),
            ]
        case lobby.RemovedByHost(by):
            removed = message(
                "{name} removed you from the group. Text NEW to host a game, or SOLO to play bots."
            )
            return [to.say(removed, name=to.spell(by) if by else to.text("The host"))]
        case lobby.HostWillDeal(host):
            deals = message("{name} will deal {title}.|{name} will deal.")
            return [to.say(deals, name=to.name(host), title=to.title)]
        case lobby.Score():
            return [_score(notice, to)]
        case lobby.GroupStatus(code, []):
            return [to.say("Group {code} has nobody here now.", code=code)]
        case lobby.GroupStatus(code, members):
            return [to.say("Group {code}: {names}.", code=code, names=to.name_all(members))]
    return []


def _of_names(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.YouAre(name):
            return [to.say("You are {name}.", name=to.spell_in_full(name))]
        case lobby.Renamed(old, new):
            return [to.say("{old} is now {new}.", old=to.spell(old), new=to.spell(new))]
        case lobby.NameRefused(problem):
            return [to.say(_NAME_PROBLEMS[problem], most=LONGEST_NAME)]
        case lobby.NameTaken(name):
            return [to.say("{name} is taken here.", name=to.spell(name))]
    return []


def _of_watching(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.YouAreWatching(code, gets_only_the_result):
            by_sms = message("By SMS you get only the result.")
            return [
                to.say("You're watching group {code} as {name}.", code=code, name=to.own_name),
                to.say(by_sms) if gets_only_the_result else to.say("Feel free to chat."),
            ]
        case lobby.WatcherCame(seat):
            return [to.say("{name} is watching, and sees nobody's cards.", name=to.name(seat))]
        case lobby.JoinToPlay(code):
            how = message("You're watching. To play, text JOIN {code}.|JOIN {code} to play.")
            return [to.say(how, code=code)]
    return []


def _invitation(invitation: lobby.Invitation, to: Recipient) -> Phrases:
    """It is written to be forwarded, so it keeps its link whatever that costs."""
    host = invitation.host and to.spell(invitation.host)
    with_host = message("Come and play {title} with {name}!|{title} with {name}!")
    with_me = message("Come and play {title} with me!|{title} with me!")
    contact = invitation.contact or to.text("this bot")
    return [
        to.say(with_host if host else with_me, title=to.title, name=host),
        to.say("Text JOIN {code} to {contact}.", code=invitation.code, contact=contact),
        invitation.link or "",
    ]


def _score(score: lobby.Score, to: Recipient) -> Phrase:
    rows = sorted(
        zip(map(to.heading, score.seats), score.wins, score.catches, strict=True),
        key=lambda row: (-row[1], -row[2]),
    )
    line = by_count(
        "{name}: {won} won, {count} lie caught", "{name}: {won} won, {count} lies caught"
    )
    in_full = [to.text(line, name=name, won=won, count=caught) for name, won, caught in rows]
    short = ", ".join(f"{name} {won}/{caught}" for name, won, caught in rows)
    return (
        "\n".join([to.text("Score"), *in_full]),
        to.text("Score (won/lies caught): {counts}.", counts=short),
    )
