"""Getting the journal to each seat by its route: a phone, an open page or a group chat.

Deciding code only records what happens. After each input, every route that can take a text is told
the entries past its cursor. So a closed page, a night, a failed text and a return are all one case.
`headings` and `next_steps` then add to each text its group's code and its buttons.
"""
