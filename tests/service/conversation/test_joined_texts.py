"""Texts that ask nothing share a segment with the next, and nothing is lost by it."""

import re

import pytest

from tests.support.fake_conversation import FakeConversation
from tests.support.player import Casual, moves_in, open_play_in


def play_solo(seed, address=None):
    """Returns each of Ann's texts, with the texts that answered it."""
    conversation, player = FakeConversation(seed), Casual("Ann", seed)
    conversation.addresses["Ann"] = address or "+12025551001"
    player.oks, body, turns = 1, "SOLO", []
    while not player.has_finished:
        already = len(conversation.sent)
        conversation.text("Ann", body)
        turns.append((body, conversation.sent[already:]))
        for text in conversation.sent[already:]:
            body = player.answer(text.body)
    return turns


@pytest.mark.parametrize("seed", range(12))
def test_every_play_is_announced_or_receipted_and_only_the_last_of_a_text_is_open(seed):
    turns = play_solo(seed)
    texts = [text for _, answers in turns for text in answers]
    moves = [move for text in texts for move in moves_in(text.body)]
    plays = [move for move in moves if re.match(r"#\d+ \w+ played|Got it", move)]
    for number, play in enumerate(plays, 1):
        assert play.startswith((f"#{number} ", "Got it"))
    for sent, answers in turns:
        if sent.startswith("the ") and "play is void" not in answers[0].body:
            assert answers[0].body.startswith(f"Got it: {' '.join(sent.split()[1:])} as ")

    joined = [text for text in texts if len(moves_in(text.body)) > 1]
    assert joined
    for text in joined:
        *earlier, _ = moves_in(text.body)
        assert text.segments == 1 or "Left: " in text.body
        assert not re.search(r"BS (within|to call)|Your turn|is next|may call", " ".join(earlier))
        assert text.body.count("Hand: ") <= 1
        assert not text.topic  # or a backlog could drop the receipt or the result in it
        assert text.valid_seconds >= 3_600
        if open_play_in(text.body):
            assert text.prompt_number


def test_a_free_channel_has_a_message_for_each_move():
    texts = [text for _, answers in play_solo(1, "telegram:7") for text in answers]
    assert len(texts) > 10 and all(len(moves_in(text.body)) == 1 for text in texts)


def lobby(*seconds_apart, host=None):
    conversation = FakeConversation()
    conversation.addresses["Ann"] = host or "+12025551001"
    conversation.text("Ann", "new Ann")
    conversation.inbox.clear()
    for who, seconds in zip(("Bo", "Cy", "Di"), seconds_apart, strict=True):
        conversation.wait(seconds)
        conversation.text(who, f"join {conversation.group.code} {who}")
    return conversation


def counts_told(conversation):
    return re.findall(r"That makes (\d)", " ".join(conversation.inbox["Ann"]))


def test_a_host_hears_of_the_first_friend_at_once_and_of_a_rush_in_one_text():
    conversation = lobby(0, 3, 9)
    assert counts_told(conversation) == ["2"]
    conversation.wait(1)  # ten seconds after the first that had to wait
    assert counts_told(conversation) == ["2", "4"]
    assert "you, Bo, Cy and Di" in conversation.last("Ann")


@pytest.mark.parametrize(("seconds", "host"), [(10, None), (0, "telegram:7")])
def test_nothing_waits_when_friends_come_one_by_one_or_texts_are_free(seconds, host):
    assert counts_told(lobby(seconds, seconds, seconds, host=host)) == ["2", "3", "4"]


@pytest.mark.parametrize(("body", "counts"), [("deal quick", ["2"]), ("rules", ["2", "4"])])
def test_a_waiting_list_goes_when_the_host_writes_unless_they_deal(body, counts):
    conversation = lobby(0, 0, 0)
    conversation.text("Ann", body)
    assert counts_told(conversation) == counts
    conversation.wait(20)
    assert counts_told(conversation) == counts


def test_a_host_who_has_left_is_not_asked_to_deal():
    conversation = lobby(0, 0, 0)
    conversation.text("Ann", "leave")
    conversation.wait(20)
    assert counts_told(conversation) == ["2"]


def test_talk_is_not_lost_with_a_list_that_is_replaced():
    conversation = FakeConversation().gather("Ann", "Bo")
    conversation.text("Bo", "haha")
    for who in ("Cy", "Di"):
        conversation.text(who, f"join {conversation.group.code} {who}")
    assert "Bo: haha" in conversation.text("Ann", "score")
