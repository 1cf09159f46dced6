"""Everything that Bluffline says. Each notice is declared once, with its audience and its words.

Deciding code makes notices, and `service.wording` asks each for its words once every decision has
been made. A notice holds only what its `Recipient` does not, and sees one seat's view, so it cannot
leak a card. Each sentence is a whole message, so that `service.languages` can translate it.

Scripts rely on these parts of English texts, so no other text may look like them: `JOIN BXTMR`, a
leading `#7`, `Sam played 2 Queens`, `Sam passed`, `Your turn`, `Got it`, `Hand: `, `called BS`,
`Cards: `, `Sam wins`, `You win`, `Left: Ann 0, Bo 3`, `Ann: "nice try"`, `Reply IN or OUT` and a
leading `(BXTMR)`. In a text that tells of several moves, each move's `#7` leads its own line.
"""
