"""Words about groups, seats and names."""

from service.games.base import Phrase
from service.games.nouns import counted
from service.model.names import LONGEST_NAME, NameProblem
from service.model.notices import lobby
from service.wording.fitting import Phrases
from service.wording.recipient import Recipient

_ELSEWHERE = "Text NEW to host a game, or SOLO to play bots."
_FIXED: dict[type[lobby.LobbyNotice], Phrase] = {
    lobby.ForwardTheInvitation: ("Forward the invitation to friends.", "Forward the invitation."),
    lobby.JoinedDuringGame: "A game is on, so you'll be in the next.",
    lobby.CodeMissing: (
        "Text JOIN (or WATCH) and your host's five letters. No code? Text NEW or SOLO."
    ),
    lobby.WrongCode: (
        "No group has that code. Check the five letters with your host, or text NEW or SOLO."
    ),
    lobby.LeaveFirst: "You're in a game. Text LEAVE first, and a stand-in will take your cards.",
    lobby.CannotOpenGroup: f"Sorry, I can't open your group. {_ELSEWHERE}",
    lobby.YouLeftGame: (
        "You left, and a stand-in has your cards. Text BACK to take over, or NEW to move on."
    ),
    lobby.YouLeftGroup: f"You left the group. {_ELSEWHERE}",
    lobby.StandInHasSeat: (
        "A stand-in has your cards. Text BACK to take over, or NEW for another game."
    ),
    lobby.SeatIsKept: "Text BACK to rejoin your group, NEW to host another, or SOLO to play bots.",
    lobby.AlreadyHere: "You're already in.",
    lobby.WelcomeBack: "Welcome back!",
    lobby.RemovedByOperator: f"The operator removed you from your group. {_ELSEWHERE}",
    lobby.GameReset: "The operator reset your game.",
    lobby.GroupDisbanded: f"The operator closed your group. {_ELSEWHERE}",
    lobby.TryAnotherName: "Text NAME and another, like NAME Sam.",
    lobby.AskName: ("What's your name? Just text it.", "What's your name?"),
    lobby.HowToFollow: "Text WATCH to follow this one.",
    lobby.NoSeatYet: "Every seat is taken, so you're still watching.",
    lobby.NoRoomToWatch: f"That group has no room for another watcher. {_ELSEWHERE}",
    lobby.NobodyLeftToWatch: f"Everyone has left the group that you were watching. {_ELSEWHERE}",
    lobby.NoGameYet: "The game hasn't started.",
    lobby.GameIsOver: "That game is over.",
}
DEPARTURES = {
    lobby.Departure.LEFT: "left",
    lobby.Departure.WENT_QUIET: "went quiet",
    lobby.Departure.REMOVED: "was removed",
    lobby.Departure.UNREACHABLE: "is out of reach",
}
_NAME_PROBLEMS = {
    NameProblem.EMPTY: "A name needs a letter or two.",
    NameProblem.NOT_ONE_WORD: "A name is one or two words.",
    NameProblem.TOO_LONG: f"A name has {LONGEST_NAME} letters at most.",
    NameProblem.RESERVED: "I can't use that word as a name.",
}


def word(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    worded = _of_seats(notice, to) or _of_names(notice, to) or _of_watching(notice, to)
    return worded or [_FIXED[type(notice)]]


def _of_seats(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.Invitation():
            return _invitation(notice, to)
        case lobby.SoloStarts(bots):
            you = f"You are {to.own_name}."
            return [(f"{to.title} against {bots} bots! {you}", you)]
        case lobby.YouJoined(code):
            return [f"You're in group {code} as {to.own_name}."]
        case lobby.SeatFilled(seat, members):
            count = f"That makes {len(members)}"
            everyone = f"{count}: {to.name_all(members)}."
            return [f"{to.name(seat)} joined.", (everyone, f"{count}.")]
        case lobby.JoinedForNextGame(seat):
            return [f"{to.name(seat)} joined, and will be in the next game."]
        case lobby.PlayerGone(name, why, has_stand_in):
            then = ", so a stand-in plays their cards" if has_stand_in else ""
            return [f"{to.spell(name)} {DEPARTURES[why]}{then}."]
        case lobby.NewHost(to.seat):
            return ["You are the host now."]
        case lobby.NewHost(seat):
            return [f"{to.name(seat)} is host now."]
        case lobby.SeatHasGone(code):
            return [f"Your seat has gone. Text JOIN {code} for a new one, or NEW to host a game."]
        case lobby.PlayerIsBack(seat):
            return [f"{to.name(seat)} is back."]
        case lobby.GroupIsFull(code):
            return [
                f"That group is full. Text WATCH {code} to follow it.",
                (_ELSEWHERE, "Or NEW or SOLO."),
            ]
        case lobby.RemovedByHost(by):
            return [f"{to.spell(by) if by else 'The host'} removed you from the group.", _ELSEWHERE]
        case lobby.HostWillDeal(host):
            return [(f"{to.name(host)} will deal {to.title}.", f"{to.name(host)} will deal.")]
        case lobby.Score():
            return [_score(notice, to)]
        case lobby.GroupStatus(code, members):
            return [f"Group {code}: {to.name_all(members)}."]
    return []


def _of_names(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.YouAre(name):
            return [f"You are {to.spell_in_full(name)}."]
        case lobby.Renamed(old, new):
            return [f"{to.spell(old)} is now {to.spell(new)}."]
        case lobby.NameRefused(problem):
            return [_NAME_PROBLEMS[problem]]
        case lobby.NameTaken(name):
            return [f"{to.spell(name)} is taken here."]
    return []


def _of_watching(notice: lobby.LobbyNotice, to: Recipient) -> Phrases:
    match notice:
        case lobby.YouAreWatching(code, gets_only_the_result):
            gets = (
                "By SMS you get only the result." if gets_only_the_result else "Feel free to chat."
            )
            return [f"You're watching group {code} as {to.own_name}.", gets]
        case lobby.WatcherCame(seat):
            return [f"{to.name(seat)} is watching, and sees nobody's cards."]
        case lobby.JoinToPlay(code):
            return [(f"You're watching. To play, text JOIN {code}.", f"JOIN {code} to play.")]
    return []


def _invitation(invitation: lobby.Invitation, to: Recipient) -> Phrases:
    """It is written to be forwarded, so it keeps its link whatever that costs."""
    host = to.spell(invitation.host) if invitation.host else "me"
    return [
        (f"Come and play {to.title} with {host}!", f"{to.title} with {host}!"),
        f"Text JOIN {invitation.code} to {invitation.contact or 'this bot'}.",
        invitation.link or "",
    ]


def _score(score: lobby.Score, to: Recipient) -> Phrase:
    names = [to.name_or_you(seat, "You") for seat in score.seats]
    rows = sorted(
        zip(names, score.wins, score.catches, strict=True), key=lambda row: (-row[1], -row[2])
    )
    in_full = [f"{name}: {won} won, {counted(caught, 'lie')} caught" for name, won, caught in rows]
    short = [f"{name} {won}/{caught}" for name, won, caught in rows]
    return ("Score\n" + "\n".join(in_full), f"Score (won/lies caught): {', '.join(short)}.")
