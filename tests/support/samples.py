"""Real texts for a carrier's registration form, taken from a short game."""

from tests.support.fake_conversation import FakeConversation


def sample_texts():
    conversation = FakeConversation(seed=4, public_url="https://games.example.com")
    welcome = conversation.text("Ann", "hello")
    conversation.gather("Ann", "Bo", "Cy")
    invitation, joined = conversation.inbox["Ann"][1], conversation.inbox["Bo"][0]
    conversation = FakeConversation().deal(Ann="A 7 9", Bo="2 2 K", Cy="3 4 5")
    conversation.text("Ann", "7")
    announcement = conversation.last("Bo")
    conversation.text("Ann", "haha")
    conversation.text("Bo", "bs")
    return [welcome, invitation, joined, announcement, conversation.last("Cy")]
