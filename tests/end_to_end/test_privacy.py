"""What the operator's logs and RQ's jobs give away."""

import json
import re

from tests.end_to_end.steps import admin, all_sent, players
from tests.support.programs import wait_for

CHANNELS = ["sms", "whatsapp", "telegram"]


def commands_so_far(monitor, redis):
    redis.echo("that is all")
    return list(iter(lambda: monitor.next_command()["command"], "ECHO that is all"))


def test_logs_and_jobs_hold_no_number_text_or_hand(deployment, deal):
    sandbox, redis = deployment.sandbox, deployment.redis.client
    with redis.monitor() as monitor:
        group = deal("NEW quick", players(3, calls=0.2), CHANNELS).play().finish()
        for phone, refusal in zip(group.phones.values(), [21211, 30007, 400], strict=True):
            all_sent(deployment)
            sandbox.faults.fail_next(refusal, to=phone.address)
            phone.send("my secret is swordfish")
            phone.send("score")
            masked = f"***{phone.address[-4:]} failed"
            wait_for(lambda masked=masked: masked in deployment.logs(), "the failure to be logged")
        commands = commands_so_far(monitor, redis)

    jobs = "\n".join(command for command in commands if " rq:" in command)
    # A job's data is compressed, but its description spells out the same call.
    assert set(re.findall(r" description (\S+)", jobs)) == {
        "workers.jobs.send_texts()",
        "workers.jobs.fire_deadlines()",
    }
    secrets = ["swordfish", "Hand: ", "Got it", sandbox.twilio.auth_token, sandbox.telegram.token]
    for phone in group.phones.values():
        secrets += [phone.address[-10:], *(text[:30] for text in phone.texts)]
    written = jobs + deployment.logs()
    assert [secret for secret in secrets if secret in written] == []


def test_every_log_line_is_json(deployment):
    lines = deployment.logs().splitlines()
    assert lines
    assert all("message" in json.loads(line) for line in lines)


def test_talk_reaches_friends_and_never_the_operator(deployment, deal):
    group = deal("NEW slow", players(3), CHANNELS)
    by_sms, by_whatsapp, by_telegram = group.phones.values()
    by_sms.expect("Hand: ")
    by_telegram.send("haha swordfish")
    assert by_whatsapp.expect("swordfish").body == 'Cy: "haha swordfish"'
    by_sms.send("score")
    by_sms.expect("Cy wrote something")
    shown = str(admin(deployment, f"groups/{group.code}"))
    assert "Cy" in shown
    assert "swordfish" not in shown + deployment.logs() + "".join(by_sms.texts)
