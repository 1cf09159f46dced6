"""Friends under one join code."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from engine.bots.levels import Level
from engine.cards import Cards
from engine.games import GAMES
from engine.protocol import Game, View
from service.model.addresses import PhoneKey, phone_key
from service.model.commands import Pace, Times
from service.model.group_chats import GroupChat, InChat
from service.model.journal import Departure, Entry
from service.model.languages import ENGLISH_CODE
from service.model.names import SOMEBODY, Name
from service.model.paces import Lengths, lengths_of
from service.model.quiet_hours import Nights, nights_of
from service.model.records.pages import SILENT_AFTER
from service.model.records.roll_calls import RollCall
from service.model.records.routes import Route
from service.model.records.seats import Seat
from service.model.records.spending import Payer, Spending
from service.model.records.tables import Held, Table
from service.model.results import KeptScore, Result
from service.model.units import DAY, HOUR

FORMER_NAMES_KEPT = 32
DISPERSED_AFTER = 12 * HOUR


class Kicked(Struct, frozen=True, array_like=True):
    """Somebody who may not come back until the host allows it."""

    phone: PhoneKey
    name: Name
    has_asked: bool = False  # the host has been told that they want to come back


class Group(Struct, omit_defaults=True):
    code: str
    host: str  # the host's address
    seats: list[Seat]
    game: str
    house_rules: tuple[str, ...] = ()
    pace: Pace = Pace.LIVE
    level: Level | None = None  # of its bots, if the host has chosen one
    table: Table | None = None
    games: int = 0  # dealt so far
    ended_at: int = 0  # when the latest game ended
    dealer: int = 0  # a seat number, which moves on with each game
    rematch: bool = False  # someone has asked for one
    roll_call: RollCall | None = None  # only between games
    called_at: int = 0  # when a roll call last texted anyone
    spending: Spending = Spending()
    times: Times = Times()
    result: Result | None = None
    kept_scores: tuple[KeptScore, ...] = ()
    chat: GroupChat | None = None
    chat_route: Route = field(default_factory=Route)
    chat_tried_at: int = 0  # when we last tried a chat that we could not write in
    chat_language: str = ENGLISH_CODE
    is_gathering: bool = False  # its chat has opened a new lobby, which only DEAL ends
    payer: Payer | None = None
    kicked: tuple[Kicked, ...] = ()

    last_number: int = 0  # entries, prompts and seats are all numbered from this count
    last_news: int = 0  # the number of the latest entry that is not talk
    last_talk: int = 0  # the number of the latest line of talk
    new_entries: tuple[Entry, ...] = ()  # the commit moves them to the journal
    former_names: dict[int, Name] = {}  # of seats that have gone, by their ids

    @property
    def engine(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def running(self) -> Table:
        assert self.table, "no game is running"
        return self.table

    @property
    def present(self) -> list[int]:
        """The seats with a player who is here."""
        return [number for number, seat in enumerate(self.seats) if seat.present]

    @property
    def watchers(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.only_watches]

    @property
    def has_company(self) -> bool:
        return sum(seat.is_here for seat in self.seats) > 1

    @property
    def members(self) -> list[int]:
        """The seats that count towards a full group."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.present
            or (seat.bot and not seat.filler)
            or (seat.address and self.has_cards(number))
        ]

    @property
    def holdouts(self) -> list[int]:
        """The players who are here, and have not signed up for the next game."""
        return [number for number in self.present if not self.seats[number].signed_up]

    @property
    def open_chat(self) -> GroupChat | None:
        return self.chat if self.chat and not self.chat.is_silent else None

    @property
    def cut_off(self) -> list[int]:
        """The players of the running game whom we could reach only in a chat that is silent."""
        if self.open_chat or not self.table:
            return []
        players = filter(self.has_cards, self.present)
        return [number for number in players if self.seats[number].in_chat is InChat.ONLY]

    @property
    def names(self) -> list[Name]:
        return [seat.name for seat in self.seats]

    @property
    def is_full(self) -> bool:
        return len(self.members) >= self.engine.seat_range[-1]

    @property
    def host_seat(self) -> int:
        return next(n for n, seat in enumerate(self.seats) if seat.address == self.host)

    @property
    def routes(self) -> list[Route]:
        return [self.chat_route, *(seat.route for seat in self.seats if seat.address)]

    @property
    def due_at(self) -> int | None:
        times = [seat.talk.send_at for seat in self.seats]
        times += [page.seen_at + SILENT_AFTER for seat in self.seats if (page := seat.open_page)]
        times += [route.waits_until for route in self.routes]
        times += [self.table.due_at, self.leavers_go_at] if self.table else []
        times += [self.roll_call.due_at] if self.roll_call else []
        return min(filter(None, times), default=None)

    @property
    def leavers(self) -> list[Seat]:
        """The seats of players who have left, but whose addresses we still have."""
        return [seat for seat in self.seats if seat.address and seat.away is Departure.LEFT]

    @property
    def leavers_go_at(self) -> int | None:
        """A game with nobody at it never ends, so it frees the leavers' seats after a day."""
        if self.present or not self.leavers:
            return None
        return max(seat.active_at for seat in self.seats) + DAY

    @property
    def fewest_seats(self) -> int:
        return self.engine.fewest_seats(self.house_rules)

    def has_cards(self, number: int) -> bool:
        """Whether the seat was dealt into the running game."""
        return self.table is not None and number < self.table.size

    def lengths(self, live: Lengths) -> Lengths:
        return lengths_of(self.pace, self.times, live)

    def follows_chat(self, seat: Seat) -> bool:
        """Whether the seat gets its news in the group chat, and so none of its own."""
        return bool(self.open_chat and seat.in_chat and not seat.open_page)

    def route_of(self, number: int | None) -> Route:
        """The route by which a seat gets its news. None stands for the group chat."""
        if number is None or self.follows_chat(self.seats[number]):
            return self.chat_route
        return self.seats[number].route

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def ask(self, route: Route) -> int:
        """Returns a new prompt's number. No clock runs against the route until that is sent."""
        route.prompt_number, route.heard_at = self.next_number(), None
        return route.prompt_number

    def ask_again(self, route: Route) -> None:
        """Have the route told where things stand, as soon as it can be."""
        self.ask(route)
        route.is_owed = True

    def add_seat(self, seat: Seat) -> int:
        seat.id = seat.route.told = seat.route.talk_told = self.next_number()
        self.seats.append(seat)
        return len(self.seats) - 1

    def keep_seats(self, kept: list[Seat]) -> None:
        """Remove every other seat. Its name is kept, for the journal and in case of a return."""
        ids = {seat.id for seat in kept}
        names = self.former_names | {s.id: s.name for s in self.seats if s.id not in ids}
        wanted = {*list(names)[-FORMER_NAMES_KEPT:], *(each.seat_id for each in self.kept_scores)}
        self.seats, self.former_names = kept, {id_: names[id_] for id_ in names if id_ in wanted}

    def name_of(self, seat_id: int) -> Name:
        """The seat's current name, or its last if the seat has gone."""
        for seat in self.seats:
            if seat.id == seat_id:
                return seat.name
        return self.former_names.get(seat_id, SOMEBODY)

    def names_in(self, entry: Entry) -> list[Name]:
        return [self.name_of(seat_id) for seat_id in entry.seats]

    def held_by(self, number: int) -> Held | None:
        held = self.table and self.table.held
        return held if held and held.seat == number else None

    def picked_by(self, number: int) -> Cards:
        picked = self.seats[number].picked
        if not (picked.cards and self.table):
            return ()
        view = self.view(number)
        is_current = picked.play == self.play_id(view.turns + 1)
        return tuple(card for card in view.hand if is_current and card in picked.cards)

    def are_on_pages(self, seats: Sequence[int]) -> bool:
        return bool(seats) and all(self.seats[number].open_page for number in seats)

    def nights_of(self, seat: Seat) -> Nights | None:
        """Only a slow game has quiet hours."""
        return nights_of(seat.quiet, seat.address) if self.pace is Pace.SLOW else None

    def after_waking(self, seat: Seat, at: int, length: int) -> int:
        """When the seat's player will have been awake for `length`, counting from `at`."""
        nights = self.nights_of(seat)
        return nights.after_waking(at, length) if nights else at + length

    def morning_for(self, seat: Seat, now: int) -> int:
        """When the player's night ends, or 0 if they may be texted now.

        A roll call keeps quiet hours at any pace, except for a player who is in, at its time.
        """
        nights = self.nights_of(seat)
        if call := self.roll_call:
            is_expected = seat.signed_up and call.is_at_hand(now)
            nights = None if is_expected else nights_of(seat.quiet, seat.address)
        return (nights and nights.morning(now)) or 0

    def friends_of(self, player: Seat) -> list[Seat]:
        """The other players who have not left, whether or not they are here."""
        others = (seat for seat in self.seats if seat is not player and not seat.only_watches)
        return [seat for seat in others if seat.is_a_member]

    def has_dispersed(self, reader: Seat, now: int) -> bool:
        """Between games, whether a friend has been silent so long that they have probably gone."""
        friends = self.friends_of(reader)
        counted = [seat for seat in friends if seat.present] or friends
        return any(now >= max(seat.active_at, self.ended_at) + DISPERSED_AFTER for seat in counted)

    def start_last_round(self) -> bool:
        """Give every seat one more play. Returns False if the game would end by then anyway."""
        view = self.view()
        if is_sooner := view.turns_left > len(view.playing):
            self.running.state = self.engine.start_last_round(self.running.state)
        return is_sooner

    def fits(self, game: str) -> bool:
        """Whether the game has enough seats for the members."""
        return len(self.members) <= GAMES[game].seat_range[-1]

    def play_id(self, number: int) -> str:
        """Names one turn of the current game, like `BXTMR.2.7`. A pass counts as one."""
        return f"{self.code}.{self.games}.{number}"

    @property
    def latest_play(self) -> str:
        """The id of the latest play. Between games it is like `BXTMR.2`."""
        return self.play_id(self.view().turns) if self.table else f"{self.code}.{self.games}"

    def seat_of(self, phone: PhoneKey) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.address and phone_key(seat.address) == phone:
                return number
        return None

    def seat_for(self, phone: PhoneKey) -> Seat | None:
        return None if (number := self.seat_of(phone)) is None else self.seats[number]

    def has_kept_score(self, phone: PhoneKey) -> bool:
        return any(score.phone == phone for score in self.kept_scores)

    def is_its_chat(self, phone: PhoneKey) -> bool:
        return self.chat is not None and phone_key(self.chat.address) == phone

    def route_to(self, phone: PhoneKey) -> Route | None:
        """The route that ends at this phone or chat. None if the seat gets its news elsewhere."""
        if self.is_its_chat(phone):
            return self.chat_route
        seat = self.seat_for(phone)
        return seat.route if seat and not (seat.open_page or self.follows_chat(seat)) else None

    def seat_with_link(self, link: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.page and seat.page.link == link:
                return number
        return None

    def view(self, seat: int | None = None) -> View:
        """What the seat may see. A seat that was not dealt in gets an onlooker's view."""
        table = self.running
        state, view = table.views.get(seat, (None, None))
        if view is None or state is not table.state:  # one move asks for some 25 views
            view = self.engine.view(
                table.state, None if seat is None or seat >= table.size else seat
            )
            table.views[seat] = table.state, view
        return view

    def may_call(self, view: View) -> list[int]:
        """The people who can call the open play."""
        if view.window is None:
            return []
        return [n for n in view.playing if n != view.window.seat and self.seats[n].present]

    def awaited(self, view: View | None = None) -> list[int]:
        """The people whom the running game is waiting for. Pass a view if one is at hand."""
        view = view or self.view()
        if view.turn is not None:
            return [view.turn] if self.seats[view.turn].present else []
        return [number for number in self.may_call(view) if not self.seats[number].answered]

    def rename(self, seat: Seat, name: Name) -> None:
        """The last result is renamed too, since only names match it to the seats."""
        self.result = self.result and self.result.renamed(seat.name, name)
        seat.name = name

    def copy(self) -> "Group":
        seats = [replace(seat, route=replace(seat.route)) for seat in self.seats]
        table, chat_route = self.table and replace(self.table), replace(self.chat_route)
        return replace(self, seats=seats, table=table, chat_route=chat_route)
