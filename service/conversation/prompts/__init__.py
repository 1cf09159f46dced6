"""What a seat or a group chat is asked now, and may do. Texts, buttons and pages all show this."""

from service.conversation.prompts.seats import FOR_A_STRANGER
