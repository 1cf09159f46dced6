"""The public pages."""

import html
import re
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
import segno
from fakeredis import FakeRedis
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.test import Client

from engine.games import GAMES
from service.games import VOICES
from service.languages import CODES, language_for
from service.model.command_table import On, words_on
from service.sandbox import Sandbox
from service.store import keys
from tests.service.admin.in_process_app import DI, InProcessApp
from tests.service.channels.examples import GAME_NUMBER, message, telegram_update

PAGES = ["/", "/join/BXTMR", "/rules", "/terms", "/privacy"]
NO_TWILIO = dict.fromkeys(
    ["twilio_account_sid", "twilio_auth_token", "twilio_from_number", "twilio_whatsapp_number"]
)


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def app_with(sandbox):
    reachable = {"api_url": sandbox.url, "telegram_bot_token": sandbox.telegram.token}
    return lambda **changes: InProcessApp(FakeRedis(), **reachable | changes)


def outside_links(page):
    return [html.unescape(link) for link in re.findall(r'href="(\w+:[^"]*)"', page.text)]


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page.text)).split())


def test_the_join_page_has_a_link_and_a_qr_code_for_each_channel(app_with):
    page = app_with().client.get("/join/bxtmr")
    sms, whatsapp, telegram = outside_links(page)
    assert sms == f"sms:{GAME_NUMBER}?&body=JOIN%20BXTMR"
    assert whatsapp == "https://wa.me/15550002000?text=JOIN%20BXTMR"
    assert telegram == "https://t.me/bluffline_sandbox_bot?start=BXTMR"
    for content in (f"SMSTO:{GAME_NUMBER}:JOIN BXTMR", whatsapp, telegram):
        assert segno.make_qr(content, error="m").svg_inline(omitsize=True) in page.text


def test_what_the_links_fill_in_takes_a_seat(app_with):
    app = app_with(telegram_bot_token="123456:telegram-secret")
    code = app.host(DI)
    page = app_with().client.get(f"/join/{code}")
    sms, whatsapp, telegram = (parse_qs(urlsplit(link).query) for link in outside_links(page))
    app.text("+15551230001", sms["body"][0])
    app.text("whatsapp:+15551230002", whatsapp["text"][0])
    app.client.post(**telegram_update(message=message(text=f"/start {telegram['start'][0]}")))
    assert len(app.group(code).seats) == 4


@pytest.mark.parametrize(
    ("changes", "starts"),
    [
        ({"twilio_whatsapp_number": None, "telegram_bot_token": None}, ["sms:+1555000"]),
        (NO_TWILIO, ["https://t.me"]),
        (NO_TWILIO | {"api_url": None}, []),  # Telegram has not said what the bot is called
    ],
)
def test_only_channels_that_can_be_reached_are_offered(app_with, changes, starts):
    client = app_with(**changes).client
    for path in ("/", "/join/BXTMR"):
        page = client.get(path)
        assert [link[:12] for link in outside_links(page)] == starts
        assert ("not available just now" in page.text) == (not starts)


def test_the_join_page_is_the_same_whether_or_not_the_group_exists(app_with):
    app = app_with()
    path = f"/join/{app.deal()}"
    assert app.client.get(path).text == app_with().client.get(path).text


@pytest.mark.parametrize("path", ["/join/HELLO", "/join/BXTM", "/join/BXTMſ", "/join/<b>", "/nope"])
def test_a_wrong_address_gets_a_page_that_says_so(app_with, path):
    page = app_with().client.get(path)
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert "Go to the front page" in page.text


def test_pages_need_no_redis_set_no_cookie_and_allow_no_script(redis_server):
    app = InProcessApp(redis_server.client, admin_token=None)
    redis_server.kill()
    for path in PAGES:
        page = app.client.get(path)
        assert (page.status_code, page.headers.get("Set-Cookie")) == (200, None)
        assert page.content_security_policy.default_src == "'none'"


def test_links_keep_a_prefix_that_a_proxy_strips(app_with):
    app = app_with().flask

    def stripping_proxy(environ, start_response):
        return app(environ | {"SCRIPT_NAME": ""}, start_response)

    client = Client(DispatcherMiddleware(None, {"/games": stripping_proxy}))
    for path in PAGES:
        links = re.findall(r'(?:href|src)="([^"#:]+)"', client.get(f"/games{path}").text)
        assert len(links) > 5
        for link in links:
            with client.get(urljoin(f"/games{path}", link)) as linked:
                assert linked.status_code == 200


def test_the_rules_name_every_game_and_house_rule_and_this_services_times(app_with):
    rules = words(app_with(challenge_seconds=150, turn_seconds=600).client.get("/rules"))
    for name, game in GAMES.items():
        assert all(word in rules for word in (VOICES[name].title(()), *game.house_rules))
    assert "live150 seconds10 minutes" in rules
    assert "Aces to 5s only, 16 plays at most, and 25 seconds to call" in rules


@pytest.mark.parametrize("code", CODES)
def test_the_rules_name_every_command_that_commands_lists(app_with, code):
    page = app_with().client.get(f"/rules?lang={code}").text
    listed = {language_for(code).keyword(word.keyword) for word in words_on(On.HELP)}
    assert listed - set(re.findall("<kbd>(.*?)</kbd>", page)) == set()


def test_group_days_is_how_long_a_group_and_its_players_are_kept(app_with):
    app = app_with(group_days=120)
    app.host(DI)
    for prefix in (keys.GROUP, keys.PLAYER):
        [key] = app.redis.keys(prefix + "*")
        assert round(app.redis.ttl(key) / 86_400) == 120
    assert "120 days after" in words(app.client.get("/rules"))


def test_terms_and_privacy_carry_what_carriers_ask_for(app_with):
    operator = {"operator_name": "Cards <b>& Co", "operator_contact": "help@example.com"}
    client = app_with(**operator).client
    home, join, _, terms, privacy = (words(client.get(path)) for path in PAGES)
    for page in (home, join, terms):
        for needed in ("frequency varies", "data rates may apply", "HELP", "STOP", "555-000-1000"):
            assert needed in page
    for page in (terms, privacy):
        assert "Contact Cards <b>& Co at help@example.com." in page
    assert re.search("frequency varies.*data rates", privacy)
    assert "We do not sell, rent or share your mobile number" in privacy
    assert "None" not in words(app_with().client.get("/terms"))


@pytest.mark.parametrize(
    ("sms_talk", "said"),
    [("off", "get no text with your words"), ("on", "get your words without links")],
)
def test_the_privacy_policy_says_what_talk_is_passed_on(app_with, sms_talk, said):
    assert f"Players on SMS {said}" in words(app_with(sms_talk=sms_talk).client.get("/privacy"))


def test_the_privacy_policy_gives_the_lifetimes_that_redis_really_has(app_with):
    app = app_with()
    code = app.host(DI)
    app.send_everything(code)
    privacy = words(app.client.get("/privacy"))

    def kept(prefix, unit_seconds):
        [key] = app.redis.keys(prefix + "*")
        return round(app.redis.ttl(key) / unit_seconds)

    assert f"{kept(keys.GROUP, 86_400)} days after it was last active" in privacy
    assert f"for {kept(keys.PLAYER, 86_400)} days after we last heard" in privacy
    assert 12 <= kept(keys.SEEN, 3_600) <= 24
    assert "id is kept for up to 24 hours" in privacy
    assert f"kept for {kept(keys.RECENT, 60)} minutes" in privacy
    app.text(DI, "FORGET ME")
    app.send_everything(code)
    assert f"stay for {kept(keys.PLAYER, 3_600)} hours more" in privacy
    assert not any(DI.encode() in app.redis.dump(key) for key in app.redis.scan_iter())


@pytest.mark.parametrize(
    ("allowed", "path", "said"),
    [
        ((), "/join/BXTMR/", ["SMS works only with numbers from: United States, Canada."]),
        ((), "/?lang=es", ["SMS solo funciona con números de: Estados Unidos, Canadá."]),
        (
            "CA,US",
            "/join/BXTMR",
            [
                f"{app} works only with numbers from: Canada, United States."
                for app in ("SMS", "WhatsApp")
            ],
        ),
    ],
)
def test_it_says_which_countries_can_play(app_with, allowed, path, said):
    client = app_with(allowed_countries=allowed).client
    page = client.get(path)
    assert re.findall(r">([^<>]*(?:numbers from|números de):[^<>]*)<", page.text) == said
    assert client.get(urljoin(path, re.search(r'href="([^"]*\.css)"', page.text)[1])).text


@pytest.mark.parametrize("path", [*PAGES[1:], "/table"])
def test_a_page_is_found_with_a_slash_after_its_address_and_keeps_its_styles(app_with, path):
    client = app_with().client
    page = client.get(f"{path}/")
    style = re.search(r'rel="stylesheet" href="(.*?)"', page.text)[1]
    assert (page.status_code, client.get(urljoin(f"{path}/", style)).status_code) == (200, 200)


@pytest.mark.parametrize("path", ["/terms", "/privacy"])
def test_terms_and_privacy_are_in_spanish_too(app_with, path):
    said = words(app_with().client.get(f"{path}?lang=es"))
    assert "tarifas de mensajes y datos" in said and "STOP" in said
    assert not {"the", "you", "your", "and", "days", "hours"} & set(said.lower().split())


@pytest.mark.parametrize(
    ("changes", "said"),
    [({}, "about 1,300 texts"), ({"game_dollars": 2}, "about 160 texts"), (NO_TWILIO, None)],
)
def test_the_rules_give_the_texting_budget_where_texts_cost_money(app_with, changes, said):
    rules = words(app_with(**changes).client.get("/rules"))
    assert said in rules if said else "budget" not in rules
