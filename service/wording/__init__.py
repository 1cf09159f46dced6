"""How notices and offers become texts, buttons and pages. Start at `texts.word`."""
