"""Words for how a game ended: the ending, which is short, and the recap, which is whole."""

from collections.abc import Iterable

from engine.highlights import Challenge
from service.games import VOICES
from service.games.base import Phrase
from service.games.nouns import claimed, counted, listed
from service.model.names import Name, short_name
from service.model.notices import ending
from service.model.results import Result
from service.model.segments import GSM7_PART
from service.wording.fitting import Phrases, shortest_length
from service.wording.recipient import Recipient

# Two segments, less the words that come before and after an ending.
_ROOM_BY_SMS = 2 * GSM7_PART - 50
_FIXED: dict[type[ending.EndingNotice], Phrase] = {
    ending.WhileYouWereAway: ("While you were away:", ""),
    ending.AgainOrRecap: (
        "\nText AGAIN for a rematch, or RECAP for more.",
        "\nText AGAIN or RECAP.",
    ),
    ending.NothingToRecap: "There is no finished game to recap.",
}


def word(notice: ending.EndingNotice, to: Recipient) -> Phrases:
    match notice:
        case ending.GameWon(result):
            return _Story(result, to).ending()
        case ending.Recap(result):
            return _Story(result, to).recap()
        case ending.WonLastGame(result):
            winners = [to.spell(result.names[seat]) for seat in result.won.seats]
            return [f"{listed(winners)} won the last game."]
    return [_FIXED[type(notice)]]


class _Story:
    """One result, for one recipient, who may have another seat by now."""

    def __init__(self, result: Result, to: Recipient) -> None:
        self._result, self._highlights, self._to = result, result.won.highlights, to
        self._seats = range(len(result.names))

    def ending(self) -> Phrases:
        """By SMS, a big table's lists are cut until it fits. RECAP has them whole."""
        verdict = self._verdict()
        for most in (len(self._seats), 3, 1, 0):
            phrases = [*verdict, self._standings(), *self._lies(most), self._key_call()]
            phrases.append(self._score(max(most, 1)))
            if not self._to.plain or shortest_length(phrases) <= _ROOM_BY_SMS:
                return phrases
        return [*verdict, self._standings()]

    def recap(self) -> Phrases:
        result, bluff, catch = (
            self._result,
            self._highlights.boldest_bluff,
            self._highlights.best_call,
        )
        title = VOICES[result.game].title(result.house_rules)
        phrases: list[Phrase] = [f"Game {result.number}: {title}, {counted(result.plays, 'play')}."]
        if bluff:
            fakes = claimed(bluff.false_cards, bluff.claim, "fake ")
            phrases.append(f"\nBoldest bluff: {self._name(bluff.seat)}, with {fakes}.")
        if catch:
            caller, liar = self._name(catch.caller), self._name(catch.liar)
            phrases.append(f"\nBest call: {caller} gave {liar} {counted(catch.taken, 'card')}.")
        return [*phrases, *map(self._record, self._seats)]

    def _record(self, seat: int) -> Phrase:
        record = self._highlights.record_of(seat)
        lies = counted(record.lies, "lie")
        calls = counted(record.right_calls + record.wrong_calls, "call")
        caught, right = record.lies_caught, record.right_calls
        return f"\n{self._name(seat)}: {lies}, {caught} caught; {calls}, {right} right."

    def _verdict(self) -> list[Phrase]:
        won, names, to = self._result.won, self._result.names, self._to
        winners = sorted(won.seats, key=lambda seat: not to.is_called(names[seat]))
        verdicts = [
            "You win" if to.is_called(names[seat]) else f"{self._name(seat)} wins"
            for seat in winners
        ]
        return [
            "" if won.at_limit else VOICES[self._result.game].finish,
            "A tie:" if len(winners) > 1 else "",
            listed(verdicts) + (" on fewest cards!" if won.at_limit else "!"),
        ]

    def _standings(self) -> Phrase:
        fewest_first = sorted(self._result.cards_left.items(), key=lambda row: row[1])
        return f"\nLeft: {self._list(fewest_first)}."

    def _lies(self, most: int) -> list[Phrase]:
        liars = _ranked(
            (seat, self._highlights.record_of(seat).lies_got_by) for seat in self._seats
        )
        if not liars:
            # A game that release 1 dealt has its boldest bluff, but no counts.
            return [] if self._highlights.boldest_bluff else ["\nNo lie got by."]
        counts = self._list(liars[:most])
        return [(f"\nLies that got by: {counts}.", f"\nLies got by: {counts}.")] if most else []

    def _key_call(self) -> Phrase:
        call, catch = self._highlights.biggest_call, self._highlights.best_call
        if catch and not call:  # in a game that release 1 dealt
            call = Challenge(0, catch.liar, catch.caller, True, catch.taken)
        if not call or call.caller is None:
            return ("\nNobody made a call.", "\nNo calls.")
        caller, player, cards = (
            self._name(call.caller),
            self._name(call.seat),
            counted(call.taken, "card"),
        )
        if call.lie:
            return (
                f"\nKey call: {caller} caught {player}, who took {cards}.",
                f"\nKey call: {caller} gave {player} {cards}.",
            )
        return (
            f"\nKey call: {caller} was wrong about {player}, and took {cards}.",
            f"\nKey call: {caller} wrong, took {cards}.",
        )

    def _score(self, most: int) -> Phrase:
        leaders = sorted(self._result.score, key=lambda row: -row[1])[:most]
        return f"\nScore: {', '.join(f'{self._spell(name)} {wins}' for name, wins in leaders)}."

    def _list(self, rows: list[tuple[int, int]]) -> str:
        return ", ".join(f"{self._name(seat)} {count}" for seat, count in rows)

    def _name(self, seat: int) -> str:
        return self._spell(self._result.names[seat])

    def _spell(self, name: Name) -> str:
        return short_name(name, self._result.names) if self._to.plain else name.shown


def _ranked(rows: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Seats with their counts, highest first, without those that have none."""
    return sorted((row for row in rows if row[1]), key=lambda row: -row[1])
