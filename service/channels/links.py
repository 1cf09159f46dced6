"""A link, and its QR code, that opens a player's app with a text already written."""

from dataclasses import dataclass

import segno
from markupsafe import Markup


@dataclass(frozen=True)
class JoinLink:
    channel: str
    contact: str
    link: str
    scanned: str  # what its QR code holds

    @property
    def qr(self) -> Markup:
        return Markup(segno.make_qr(self.scanned, error="m").svg_inline(omitsize=True, border=4))
