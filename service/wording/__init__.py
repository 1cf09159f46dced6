"""How notices and next steps become texts, buttons and pages. Start at `texts.word_texts`."""
