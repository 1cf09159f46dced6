"""All that can happen in an evening. A new action is a row in `ACTIONS`."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Suit
from service.model.addresses import phone_key
from service.model.group_chats import ChatEvent
from service.model.inputs import Reset
from service.model.messages import Fault
from tests.simulation import checks
from tests.simulation.evening import PEOPLE, SIDE_FRIEND
from tests.support.evenings import code_in
from tests.support.fake_chat import CHAT
from tests.support.player import as_cheat_play, as_matching_play

GAMES = ["quick", "party", "full", "matching", "matching quick"]
GAMES += ["quick updown jokers", "party onerank", "quick passing twodecks", "classic party higher"]
FAULTS = [Fault.REJECTED, Fault.ACCOUNT, Fault.FLAKY, Fault.EXPIRED, Fault.UNREACHABLE]
TIMES = ["", "", "in 2 hours New York", "tomorrow 7pm New York"]
HOUR = 3_600


class Action(NamedTuple):
    weight: float
    suits: Callable  # (evening, who)
    do: Callable  # (evening, who, dice)
    among: tuple = tuple(PEOPLE)


# Whom an action suits


def anyone(evening, who):
    return who not in evening.opted_out


def is_here(evening, who):
    return anyone(evening, who) and evening.is_here(who)


def is_away(evening, who):
    return anyone(evening, who) and evening.has_a_place(who) and not evening.is_here(who)


def writes_by_twilio(evening, who):
    return is_here(evening, who) and not PEOPLE[who].startswith("telegram:")


def is_playing(evening, who):
    return evening.table and is_here(evening, who) and evening.seat(who).present


def is_paused(evening, who):
    return is_playing(evening, who) and evening.table.paused


def in_a_slow_game(evening, who):
    return evening.is_slow and is_playing(evening, who)


def is_host(evening, who):
    return is_here(evening, who) and evening.group.host == PEOPLE[who]


def may_deal(evening, who):
    return not evening.table and is_host(evening, who)


def may_start(evening, who):
    is_deserted = not (evening.group and evening.group.seats)
    return is_deserted and anyone(evening, who) and who in (evening.members or PEOPLE)


def may_join(evening, who):
    return evening.group and anyone(evening, who) and not evening.seat(who)


def has_a_prompt(evening, who):
    is_asked = who in evening.asked_to_play or who in evening.asked_to_call
    if not (is_asked and anyone(evening, who)):
        return False
    return who in evening.awaited() and who not in evening.unasked()


def may_open_a_page(evening, who):
    can_get_a_link = evening.view(who) or not evening.reach.is_broken(who)
    return is_here(evening, who) and can_get_a_link and not evening.page_of(who)


def may_call_the_roll(evening, who):
    return is_here(evening, who) and not evening.table


def is_called(evening, who):
    seat = anyone(evening, who) and evening.seat(who)
    return seat and evening.group.roll_call and not seat.only_watches


def waits_for_next_game(evening, who):
    return (
        is_playing(evening, who)
        and evening.group.seats.index(evening.seat(who)) >= evening.table.size
    )


def may_start_side_game(evening, who):
    is_free = not (evening.side_group and evening.side_group.table)
    return is_free and is_here(evening, who) and not evening.reach.has_a_broken_route(who)


def is_asked_aside(evening, who):
    group = evening.side_group
    if not (group and group.table and anyone(evening, who)) or group.table.paused:
        return False
    number = group.seat_of(phone_key(evening.address(who)))
    return number in group.awaited() and group.route_of(number).is_reached


def has_opted_out(evening, who):
    return who in evening.opted_out


def is_looking(evening, who):
    return who in evening.looking


def works(evening, route):
    return route not in evening.broken and any(map(evening.is_here, evening.readers(route)))


def is_stuck(evening, route):
    return route in evening.stuck


def is_broken(evening, route):
    return route in evening.broken


# What people do


def send(evening, who, command):
    """By whatever they have in their hand."""
    if evening.page_of(who):
        evening.tap(who, command)
    elif evening.route(who) == CHAT:
        word, _, rest = command.partition(" ")
        evening.type(who, f"/{word}@our_bot {rest}".strip())
    else:
        evening.text(who, command)


def sends(*commands):
    return lambda evening, who, dice: send(evening, who, dice.choice(commands))


def texts(*bodies):
    return lambda evening, who, dice: evening.text(who, dice.choice(bodies))


def start(evening, who, dice):
    pace = "slow" if evening.is_slow else dice.choice(["live", "fast"])
    new = f"new {dice.choice(GAMES)} {pace}"
    if evening.members:
        evening.type(who, f"/{new}")
    else:
        evening.text(who, f"{new} {who}")
    newest_first = reversed([*evening.groups.values()])
    hosted = (g.code for g in newest_first if g.host == PEOPLE[who] and g is not evening.side_group)
    if (code := next(hosted, "")) != evening.code:
        evening.debts.clear()  # they are the old group's, which may be waiting for its leavers
    evening.code = code


def join(evening, who, dice):
    if who in evening.members:
        evening.type(who, "/join")
    else:
        evening.text(who, f"join {evening.code} {who}")


def watch(evening, who, dice):
    evening.text(who, f"watch {evening.code} {who}")


def go_elsewhere(evening, who, dice):
    evening.text(who, "leave")
    evening.text(who, f"new {who}")


def move(evening, who, dice):
    if evening.policy.late_ms and dice.random() < 0.5:
        evening.wait(3)  # or most answers would be taken for repeats of the last
        if not has_a_prompt(evening, who):
            return
    view = evening.group.view(evening.group.seats.index(evening.seat(who)))
    if view.can_call and dice.random() < 0.15:
        kind = "bs"
    elif view.can_play and (view.turn is not None or dice.random() < 0.7):
        kind = "play"
    else:
        kind = "ok"
    if evening.route(who) == CHAT and not evening.reach.is_broken(who):
        _press(evening, who, kind, dice)
    elif evening.page_of(who):
        evening.tap(who, _cards(evening, view, dice) if kind == "play" else kind)
    else:
        body = _cards(evening, view, dice) if kind == "play" else kind
        type_a_move(evening, who, body, evening.code, other=evening.side_code)


def type_a_move(evening, who, body, code, other):
    """With no code, until we ask for one."""
    before = evening.groups.get(other)
    evening.text(who, body, is_bare=True)
    if evening.players[phone_key(evening.address(who))].unplaced:
        evening.tally["asked which game"] += 1
        evening.text(who, code, is_bare=True)
    checks.no_move_lands_in_another_game(who, before, evening.groups.get(other))


def start_side_game(evening, who, dice):
    if not (evening.side_group and evening.groups_of(SIDE_FRIEND)):
        evening.side_code = code_in(evening.text(SIDE_FRIEND, "new party slow Hal"))
    evening.text(who, f"join {evening.side_code} {who}")
    evening.is_dealing_aside = True
    evening.text(SIDE_FRIEND, "deal")
    evening.is_dealing_aside = False


def side_move(evening, who, dice):
    view = evening.side_group.view(evening.side_group.seat_of(phone_key(evening.address(who))))
    body = _cards(evening, view, dice) if view.turn is not None else dice.choice(["ok", "ok", "bs"])
    type_a_move(evening, who, body, evening.side_code, other=evening.code)


def call_the_roll(evening, who, dice):
    send(evening, who, f"whosin {dice.choice(TIMES)}".strip())


def say_out(evening, who, dice):
    send(evening, who, "out")
    if evening.group and evening.group.roll_call:
        evening.said_out.add(who)


def hand_over(evening, who, dice):
    send(evening, who, f"host {dice.choice(list(PEOPLE))}")


def _cards(evening, view, dice):
    if Suit.SPADES in view.claims:
        pair = [str(card) for card in dice.sample(view.hand, 2)]
        return as_matching_play(pair, claim=pair[0][-1])
    if view.may_pass and dice.random() < 0.4:
        return "pass"
    claim = view.only_claim or dice.choice(view.claims)
    cards = [card for card in view.hand if card.rank == claim] or [dice.choice(view.hand)]
    play = as_cheat_play(card.rank.symbol for card in cards)
    return play if view.only_claim else f"{play} as {claim.symbol}s"


def _press(evening, who, kind, dice):
    buttons = [button for row in evening.keyboards.get(CHAT, ()) for button in row]
    if fitting := [button for button in buttons if _kind_of(button) == kind]:
        evening.press(who, dice.choice(fitting))


def _kind_of(button):
    is_a_claim = button.play and (button.command == "PASS" or not button.command.isupper())
    return "play" if is_a_claim else button.command.lower()


def is_missed(evening, who, dice):
    """The sweep finds a text of theirs whose webhook never came."""
    ago = dice.choice([3, 25, 600, 2 * HOUR])
    view = evening.table and evening.group.view(evening.group.seats.index(evening.seat(who)))
    plays = [_cards(evening, view, dice)] if view and view.can_play else []
    body = dice.choice([*plays, *plays, "bs", "ok", "status", "deal", "say haha"])
    evening.lines.append(f"(the next text was sent {ago}s ago)")
    evening.text(who, body, sent_at=evening.now - ago * 1000, is_too_old=ago > HOUR)


def kick(evening, who, dice):
    other = dice.choice([name for name in PEOPLE if name != who])
    send(evening, who, f"kick {other}")
    send(evening, who, f"allow {other}")


def opt_out(evening, who, dice):
    evening.opted_out.add(who)
    evening.debts.pop(who, None)
    evening.text(who, dice.choice(["STOP", "ALTO"]))


def opt_in(evening, who, dice):
    evening.opted_out.remove(who)
    evening.text(who, "START")


def open_page(evening, who, dice):
    evening.open(who)


def put_down(evening, who, dice):
    evening.put_down(who)
    evening.reach.put_down_at[who] = evening.now


# What happens to them


def passes(*lengths):
    def wait(evening, _, dice):
        seconds = dice.choice(lengths)
        if seconds > 120:  # nobody stares at a page for so long
            for who in sorted(evening.looking):
                put_down(evening, who, dice)
        today = evening.reach.local_time().date()
        evening.wait(seconds)
        if evening.is_slow:
            evening.tally["nights"] += (evening.reach.local_time().date() - today).days

    return wait


def reset(evening, _, dice):
    evening.lines.append("(the operator resets the game)")
    evening.apply(Reset(), code=evening.code)


def stick(evening, route, dice):
    evening.lines.append(f"(texts to {route} get stuck)")
    evening.reach.will_break()
    evening.stuck.add(route)


def stall(evening, route, dice):
    evening.lines.append(f"(texts to {route} are being retried)")
    evening.stall(route)


def give_up(evening, route, dice):
    evening.lines.append(f"(texts to {route} are given up)")
    evening.reach.loses_texts(route)
    evening.give_up(route)


def fail(evening, route, dice):
    on_whatsapp = evening.address(route).startswith("whatsapp")
    fault = dice.choice([*FAULTS, Fault.ASLEEP] if on_whatsapp else FAULTS)
    evening.lines.append(f"(texts to {route} start to fail: {fault})")
    evening.reach.will_break()
    evening.reach.loses_texts(route, fault)
    evening.failing[route] = fault


def mend(evening, route, dice):
    evening.lines.append(f"(texts to {route} work again)")
    evening.stuck.discard(route)
    fault = evening.failing.pop(route, None)
    evening.reach.mended()
    evening.deliver()
    if route == CHAT and fault is Fault.UNREACHABLE:
        evening.happens(ChatEvent.BOT_MAY_WRITE)


def settle(evening, _, dice):
    """Take away every excuse. This ends each evening."""
    for route in sorted(evening.broken):
        mend(evening, route, dice)
    for who in sorted(evening.looking):
        put_down(evening, who, dice)
    evening.wait(20)
    for who in PEOPLE:
        if debts := list(evening.debts[who]):
            send(evening, who, "score" if evening.is_here(who) else "back")
            checks.no_debt_outlasts_the_evening(evening, who, debts)


ROUTES = (*PEOPLE, CHAT)
ACTIONS = {
    "start": Action(20, may_start, start),
    "join": Action(2, may_join, join),
    "watch": Action(0.3, may_join, watch),
    "deal": Action(25, may_deal, sends("deal")),
    "again": Action(1, is_here, sends("again")),
    "whos_in": Action(8, may_call_the_roll, call_the_roll),
    "in": Action(20, is_called, sends("in")),
    "out": Action(10, is_called, say_out),
    "side_game": Action(0.7, may_start_side_game, start_side_game),
    "side_move": Action(15, is_asked_aside, side_move, (*PEOPLE, SIDE_FRIEND)),
    "skip": Action(1.5, is_host, sends("skip")),
    "take_over": Action(1, waits_for_next_game, sends("takeover")),
    "hand_over": Action(0.3, is_host, hand_over),
    "move": Action(100, has_a_prompt, move),
    "blurt": Action(2, is_playing, sends("bs", "ok", "undo")),
    "ask": Action(2, is_here, sends("hand", "status", "score")),
    "talk": Action(2, is_here, sends("say nice try", "say haha", "say what a day", "hint")),
    "write": Action(1, is_here, texts("good luck", "status")),
    "missed": Action(2, writes_by_twilio, is_missed),
    "language": Action(1.5, is_here, sends("espanol", "english")),
    "quiet": Action(0.5, is_here, texts("quiet new york")),
    "pause": Action(0.4, is_playing, sends("pause")),
    "resume": Action(15, is_paused, sends("resume")),
    "finish": Action(0.6, is_host, sends("finish")),
    "kick": Action(0.3, is_host, kick),
    "leave": Action(0.7, is_here, sends("leave")),
    "back": Action(4, is_away, sends("back")),
    "go_elsewhere": Action(0.2, is_here, go_elsewhere),
    "forget": Action(0.1, is_here, texts("forget me")),
    "opt_out": Action(0.3, is_here, opt_out),
    "opt_in": Action(3, has_opted_out, opt_in),
    "open_page": Action(2, may_open_a_page, open_page),
    "put_down": Action(3, is_looking, put_down),
    "wait": Action(12, anyone, passes(1, 3, 9, 16, 31, 50, 200)),
    "sleep": Action(1, anyone, passes(HOUR / 4, 5 * HOUR, 13 * HOUR, 25 * HOUR)),
    "doze": Action(6, in_a_slow_game, passes(HOUR, 3 * HOUR, 9 * HOUR)),
    "reset": Action(0.3, is_playing, reset),
    "stick": Action(1, works, stick, ROUTES),
    "stall": Action(4, is_stuck, stall, ROUTES),
    "give_up": Action(3, is_stuck, give_up, ROUTES),
    "fail": Action(1.5, works, fail, ROUTES),
    "mend": Action(7, is_broken, mend, ROUTES),
    "settle": Action(0, anyone, settle),
}
