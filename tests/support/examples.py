"""The play that a prompt gives as its example."""


def example_play(voice, view):
    return voice.as_typed(*voice.plainest_play(view))
