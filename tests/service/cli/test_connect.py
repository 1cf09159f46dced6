from service.channels.telegram.channel import webhook_secret
from service.model.commands import Situation
from service.reading import read
from tests.service.channels.examples import settings_for

OLD = "http://127.0.0.1:9/old"
FRAGMENT = "#rc=3&rp=ct,rt,5xx&rt=4000"
ONLY_TELEGRAM = dict.fromkeys(
    [
        "PUBLIC_URL",
        "TWILIO_ACCOUNT_SID",
        "TWILIO_AUTH_TOKEN",
        "TWILIO_FROM_NUMBER",
        "TWILIO_WHATSAPP_NUMBER",
    ]
)


def test_it_shows_the_change_and_makes_none_when_declined(bluffline, sandbox, environment):
    sandbox.twilio.sms_url = OLD
    result = bluffline("connect", typed="n\n")
    wanted = f"{environment['PUBLIC_URL']}/twilio/inbound{FRAGMENT}"
    assert f"now:  POST {OLD}\n  then: POST {wanted}" in result.output
    assert result.exit_code == 1
    assert (sandbox.twilio.sms_url, sandbox.telegram.webhook_url) == (OLD, "")


def test_it_points_the_number_the_service_and_the_bot_here(bluffline, sandbox, environment):
    account, bot, public_url = sandbox.twilio, sandbox.telegram, environment["PUBLIC_URL"]
    account.sms_url, account.sms_method, account.sms_application_sid = OLD, "GET", "AP1"
    account.use_inbound_webhook_on_number = False
    result = bluffline("connect", typed="y\n")
    assert result.exit_code == 0
    assert account.webhook_for("+15551230001") == f"{public_url}/twilio/inbound{FRAGMENT}"
    assert (account.sms_method, account.sms_application_sid) == ("POST", "")
    assert bot.webhook_url == f"{public_url}/telegram/webhook"
    assert bot.secret_token == webhook_secret(settings_for(telegram_bot_token=bot.token))
    assert bot.allowed_updates == ["message", "callback_query", "my_chat_member"]
    assert account.whatsapp_url == account.sms_url


def test_the_twiml_app_is_sent_only_to_clear_one(bluffline, sandbox):
    sandbox.twilio.sms_url = OLD
    bluffline("connect", "--yes")
    [update] = [call for call in sandbox.calls if call.name == "POST IncomingPhoneNumber"]
    assert set(update.fields) == {"SmsUrl", "SmsMethod"}


def test_the_webhook_of_twilios_whatsapp_sandbox_is_left_to_the_operator(bluffline):
    result = bluffline("connect", "--yes", TWILIO_WHATSAPP_NUMBER="+14155238886")
    assert (result.exit_code, "cannot be checked or set from here" in result.output) == (0, True)


def test_what_is_right_is_left_alone(bluffline, sandbox):
    bluffline("connect", "--yes", TELEGRAM_BOT_TOKEN=None)
    sandbox.calls.clear()
    result = bluffline("connect", TELEGRAM_BOT_TOKEN=None)
    assert (result.exit_code, "Nothing to change" in result.output) == (0, True)
    assert {call.name.split()[0] for call in sandbox.calls} == {"GET"}


def test_it_creates_whatsapps_button_content_that_is_missing(bluffline, sandbox):
    assert "WhatsApp's prompts have no buttons" in bluffline("doctor").output
    bluffline("connect", "--yes")
    contents = sandbox.twilio.contents
    sids = {content["friendly_name"]: sid for sid, content in contents.items()}
    del contents[sids["bluffline_3_buttons"]]
    assert "then: bluffline_3_buttons\n" in bluffline("connect", "--yes").output
    assert sorted(content["friendly_name"] for content in contents.values()) == sorted(sids)
    assert "WhatsApp's prompts have buttons" in bluffline("doctor").output


def test_groups_get_a_menu_of_their_own(bluffline, sandbox):
    bluffline("connect", "--yes")
    offered = [row["command"] for row in sandbox.telegram.menus["all_group_chats", ""]]
    assert "new" in offered
    assert not {"hand", "link", "solo"} & {*offered}
    sandbox.telegram.can_join_groups = False
    assert "/setjoingroups" in bluffline("doctor").output


def test_each_language_gets_menus_whose_commands_are_understood(bluffline, sandbox):
    bluffline("connect", "--yes")
    for scope in ("default", "all_group_chats"):
        english, spanish = (sandbox.telegram.menus[scope, code] for code in ("", "es"))
        assert {"command": "reglas", "description": "Cómo se juega"} in spanish
        assert [read(f"/{row['command']}", Situation(language="es")) for row in spanish] == [
            read(f"/{row['command']}", Situation()) for row in english
        ]


def test_for_polling_it_removes_the_bots_webhook(bluffline, sandbox):
    sandbox.telegram.webhook_url = f"{OLD}/{sandbox.telegram.token}"
    assert bluffline("connect", "--yes", **ONLY_TELEGRAM).exit_code == 0
    assert sandbox.telegram.webhook_url == ""
    assert "solo" in [row["command"] for row in sandbox.telegram.menus["default", ""]]
    assert "Nothing to change" in bluffline("connect", **ONLY_TELEGRAM).output


def test_one_providers_refusal_does_not_stop_the_other(bluffline, sandbox):
    result = bluffline("connect", "--yes", TWILIO_AUTH_TOKEN="wrong")
    assert (result.exit_code, "TWILIO_AUTH_TOKEN" in result.output) == (1, True)
    assert sandbox.telegram.webhook_url


def test_an_address_that_telegram_refuses_is_explained(bluffline):
    result = bluffline("connect", "--yes", PUBLIC_URL="http://games.example.com")
    assert (result.exit_code, "must be a public HTTPS address" in result.output) == (1, True)


def test_bad_settings_stop_it_before_any_request(bluffline, sandbox):
    result = bluffline("connect", "--yes", PORT="eighty")
    assert (result.exit_code, result.output[:5], sandbox.calls) == (1, "PORT:", [])
