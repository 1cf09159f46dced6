"""A button's data, which the provider sends back when it is pressed, like `BS:BXTMR.2.7`."""

from service.model.messages import Choice


def data_of(choice: Choice) -> str:
    """The data names its play, as old buttons can still be pressed. Telegram allows 64 bytes."""
    return f"{choice.command}:{choice.play}"


def read_data(data: str) -> tuple[str, str | None]:
    """The command, and the play that it belongs to, if any."""
    command, _, play = data.partition(":")
    return command, play or None
