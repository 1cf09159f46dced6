"""How a game ended: a short ending for everyone, and the full story for RECAP."""

from collections.abc import Iterable

from engine.highlights import Challenge
from service.games import voice_of
from service.games.nouns import capitalised, cards_counted, claim_name, listed, with_figures
from service.languages import Phrase, Phrases, by_count, in_context, message
from service.languages.fitting import shortest_length
from service.model.names import Name, short_name
from service.model.results import Result
from service.model.segments import GSM7_PART
from service.notices.base import Is, notice, public
from service.notices.recipient import Recipient

# Two segments, less the words that come before and after an ending.
_ROOM_BY_SMS = 2 * GSM7_PART - 59
_RIGHT_CALL = message(
    "Key call: {caller} caught {name}, who took {cards}.|Key call: {caller} gave {name} {count}."
)
_WRONG_CALL = message(
    "Key call: {caller} was wrong about {name}, and took {cards}."
    "|Key call: {caller} wrong, took {count}."
)
_YOUR_RIGHT_CALL = message(
    "Key call: you caught {name}, who took {cards}.|Key call: you gave {name} {count}."
)
_YOUR_WRONG_CALL = message(
    "Key call: you were wrong about {name}, and took {cards}.|Key call: you took {count}."
)
_RIGHT_CALL_ON_YOU = message(
    "Key call: {caller} caught you, and you took {cards}.|Key call: {caller} gave you {count}."
)
_WRONG_CALL_ON_YOU = message(
    "Key call: {caller} was wrong about you, and took {cards}."
    "|Key call: {caller} wrong, took {count}."
)
_LIES, _CALLS = by_count("{count} lie", "{count} lies"), by_count("{count} call", "{count} calls")
_CAUGHT = by_count("{count} caught", "{count} caught")
_RIGHT = by_count("{count} right", "{count} right")

NOTHING_TO_RECAP = public("There is no finished game to recap.")


@notice(Is.PUBLIC)
def game_won(to: Recipient, result: Result) -> Phrases:
    return _Story(result, to).ending()


@notice(Is.PUBLIC)
def verdict(to: Recipient, result: Result) -> Phrases:
    return _Story(result, to).verdict()


@notice(Is.PUBLIC)
def best_moments(to: Recipient, result: Result) -> Phrases:
    return _Story(result, to).best_moments()


@notice(Is.PUBLIC)
def who_won(to: Recipient, seats: tuple[int, ...], at_limit: bool) -> Phrases:
    """The first line of an ending."""
    others = [to.name(seat) for seat in seats if seat != to.seat]
    return _verdict(to, to.game, to.seat in seats, others, at_limit)


@notice(Is.PUBLIC | Is.ON_A_BUTTON)
def again_or_recap(to: Recipient, has_friends: bool) -> Phrases:
    alone = message("Text {AGAIN} for a rematch, or {RECAP} for more.|Text {AGAIN} or {RECAP}.")
    with_friends = message(
        "Text {AGAIN} for a rematch, {RECAP} for more, or {WHOS IN} and a time to meet again."
        "|Text {AGAIN}, {RECAP} or {WHOS IN}."
    )
    return [to.say_on_new_line(with_friends if has_friends else alone)]


@notice(Is.PUBLIC)
def recap(to: Recipient, result: Result) -> Phrases:
    return _Story(result, to).recap()


@notice(Is.PUBLIC)
def won_last_game(to: Recipient, result: Result) -> Phrases:
    names = [result.names[seat] for seat in result.won.seats]
    others = [to.spell(name) for name in names if not to.is_called(name)]
    if not others:
        return [to.say("You won the last game.")]
    winners = others if len(others) == len(names) else [to.text("you"), *others]
    won = by_count("{names} won the last game.", "{names} won the last game.")
    return [to.say(won, count=len(winners), names=capitalised(listed(winners, to.language)))]


class _Story:
    """One result, for one recipient, who may have another seat by now."""

    def __init__(self, result: Result, to: Recipient) -> None:
        self._result, self._highlights, self._to = result, result.won.highlights, to
        self._seats = range(len(result.names))

    def verdict(self) -> Phrases:
        result = self._result
        others = [self._name(seat) for seat in result.won.seats if not self._is_you(seat)]
        you_win = len(others) < len(result.won.seats)
        return _verdict(self._to, result.game, you_win, others, result.won.at_limit)

    def best_moments(self) -> Phrases:
        return [self._boldest_bluff(), self._key_call()]

    def ending(self) -> Phrases:
        """By SMS, a big table's lists are cut until it fits. RECAP has them whole."""
        verdict = self.verdict()
        for most in (len(self._seats), 3, 1, 0):
            phrases = [*verdict, self._standings(), self._lies(most), self._key_call()]
            phrases.append(self._score(max(most, 1)))
            if not self._to.plain or shortest_length(phrases) <= _ROOM_BY_SMS:
                return phrases
        return [*verdict, self._standings()]

    def recap(self) -> Phrases:
        result, to = self._result, self._to
        heading = to.say(
            by_count(
                "Game {number}: {title}, {count} play.", "Game {number}: {title}, {count} plays."
            ),
            number=result.number,
            title=to.title_of(result.game, result.house_rules),
            count=result.plays,
        )
        return [heading, self._boldest_bluff(), self._best_call(), *map(self._record, self._seats)]

    def _boldest_bluff(self) -> Phrase:
        if not (bluff := self._highlights.boldest_bluff):
            return ""
        yours = message("Boldest bluff: yours, with {count} fake {claim}.")
        theirs = message("Boldest bluff: {name}, with {count} fake {claim}.")
        return self._to.say_on_new_line(
            yours if self._is_you(bluff.seat) else theirs,
            name=self._name(bluff.seat),
            count=bluff.false_cards,
            claim=claim_name(bluff.claim, bluff.false_cards, self._to.language),
        )

    def _best_call(self) -> Phrase:
        if not (catch := self._highlights.best_call):
            return ""
        wordings = (
            message("Best call: you gave {liar} {cards}."),
            message("Best call: {caller} gave you {cards}."),
            message("Best call: {caller} gave {liar} {cards}."),
        )
        return self._to.say_on_new_line(
            self._for_reader(catch.caller, catch.liar, *wordings),
            caller=self._name(catch.caller),
            liar=self._name(catch.liar),
            cards=cards_counted(catch.taken, self._to.language),
        )

    def _record(self, seat: int) -> Phrase:
        record, to = self._highlights.record_of(seat), self._to
        called = record.right_calls + record.wrong_calls
        lies = to.text(_LIES, count=record.lies), to.text(_CAUGHT, count=record.lies_caught)
        calls = to.text(_CALLS, count=called), to.text(_RIGHT, count=record.right_calls)
        return to.say_on_new_line(
            "{name}: {lies}; {calls}.",
            name=capitalised(self._name(seat)),
            lies=", ".join(lies) if record.lies else to.text("no lies"),
            calls=", ".join(calls) if called else to.text("no calls"),
        )

    def _standings(self) -> Phrase:
        fewest_first = sorted(self._result.cards_left.items(), key=lambda row: row[1])
        return self._to.say_on_new_line("Left: {counts}.", counts=self._list(fewest_first))

    def _lies(self, most: int) -> Phrase:
        to = self._to
        liars = _ranked(
            (seat, self._highlights.record_of(seat).lies_got_by) for seat in self._seats
        )
        if not liars:
            # A game that release 1 dealt has its boldest bluff, but no counts.
            return "" if self._highlights.boldest_bluff else to.say_on_new_line("No lie got by.")
        lies = message("Lies that got by: {counts}.|Lies got by: {counts}.")
        return to.say_on_new_line(lies, counts=self._list(liars[:most])) if most else ""

    def _key_call(self) -> Phrase:
        call, catch, to = self._highlights.biggest_call, self._highlights.best_call, self._to
        if catch and not call:  # in a game that release 1 dealt
            call = Challenge(0, catch.liar, catch.caller, True, catch.taken)
        if not call or call.caller is None:
            return to.say_on_new_line("Nobody made a call.|No calls.")
        right = _YOUR_RIGHT_CALL, _RIGHT_CALL_ON_YOU, _RIGHT_CALL
        wrong = _YOUR_WRONG_CALL, _WRONG_CALL_ON_YOU, _WRONG_CALL
        return to.say_on_new_line(
            self._for_reader(call.caller, call.seat, *(right if call.lie else wrong)),
            caller=self._name(call.caller),
            name=self._name(call.seat),
            cards=cards_counted(call.taken, to.language),
            count=call.taken,
        )

    def _score(self, most: int) -> Phrase:
        leaders = sorted(self._result.score, key=lambda row: -row[1])[:most]
        counts = with_figures((self._spell(name), wins) for name, wins in leaders)
        score = "\n" + self._to.text("Score: {counts}.", counts=counts)
        # After a first game the score only repeats who won, so it may be left out.
        return (score, "") if self._result.number == 1 else score

    def _list(self, rows: list[tuple[int, int]]) -> str:
        return with_figures((self._name(seat), count) for seat, count in rows)

    def _for_reader(self, caller: int, called: int, by_you: str, on_you: str, neither: str) -> str:
        return by_you if self._is_you(caller) else on_you if self._is_you(called) else neither

    def _is_you(self, seat: int) -> bool:
        return self._to.is_called(self._result.names[seat])

    def _name(self, seat: int) -> str:
        return self._spell(self._result.names[seat])

    def _spell(self, name: Name) -> str:
        to = self._to
        if to.is_nameless and to.is_called(name):
            return to.text("you")
        return short_name(name, self._result.names) if to.plain else to.spell_in_full(name)


def _verdict(to: Recipient, game: str, you_win: bool, others: list[str], at_limit: bool) -> Phrases:
    finish = "" if at_limit else voice_of(game, to.language).finish
    if you_win + len(others) > 1:
        tie = to.say("A tie on fewest cards!") if at_limit else to.say("A tie!")
        return [finish, tie, _shared_win(to, you_win, others)]
    if you_win:
        return [finish, to.say("You win on fewest cards!") if at_limit else to.say("You win!")]
    wins = message("{name} wins on fewest cards!") if at_limit else message("{name} wins!")
    return [finish, to.say(wins, name=others[0])]


def _shared_win(to: Recipient, you_win: bool, others: list[str]) -> Phrase:
    """In English each winner has a verb, since scripts look for "Sam wins"."""
    # Translators: one of the {others} who share a win. The name alone may read better.
    also = in_context("in a tie", "{name} wins")
    rest = [to.text(also, name=name) for name in (others if you_win else others[1:])]
    yours = by_count("You win, and {others} too.", "You win, {others} too.")
    theirs = by_count("{name} wins, and {others} too.", "{name} wins, {others} too.")
    shared = yours if you_win else theirs
    return to.say(shared, name=others[0], others=listed(rest, to.language), count=len(rest))


def _ranked(rows: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Seats with their counts, highest first, without those that have none."""
    return sorted((row for row in rows if row[1]), key=lambda row: -row[1])
