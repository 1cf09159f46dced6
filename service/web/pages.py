"""The public pages. None of them reads the store, so none can tell anything about a group."""

from functools import cache, partial

from flask import Blueprint, render_template
from werkzeug.exceptions import NotFound

from service.channels import join_links
from service.languages import in_context
from service.model.join_codes import is_code
from service.store import keys
from service.web import html
from service.web.game_facts import game_facts
from service.web.page_language import keep_chosen_language, page_language, say
from service.wiring import Service

ERROR_PAGE = "public/error.html"


def routes(service: Service) -> Blueprint:
    pages = html.blueprint("pages", ERROR_PAGE)
    settings = service.settings
    facts_in = cache(partial(game_facts, service.processor.policy))
    pages.url_defaults(keep_chosen_language)

    def page(name: str, code: str = "", **values: object) -> str:
        # Translators: a player's first text. It needs a word that shows their language.
        text = say("JOIN {code}", code=code) if code else say(in_context("first text", "SOLO"))
        return render_template(
            f"public/{name}.html",
            operator=settings.operator_name or say("the person who set up this service"),
            contact=settings.operator_contact,
            channels=list(service.channels),
            regions={name: channel.traits.regions for name, channel in service.channels.items()},
            join_links=join_links(service.channels, text, code),
            text=text,
            **values,
        )

    @pages.get("/")
    def home() -> str:
        return page("home", has_passphrase=settings.host_passphrase is not None)

    @pages.get("/join/<code>", strict_slashes=False)
    def join(code: str) -> str:
        if not is_code(code):
            raise NotFound(say("A join code is five consonants. Check the link with your host."))
        return page("join", code.upper())

    @pages.get("/rules", strict_slashes=False)
    def rules() -> str:
        lifetime = service.store.group_lifetime
        return page("rules", group_lifetime=lifetime, facts=facts_in(page_language()))

    @pages.get("/terms", strict_slashes=False)
    def terms() -> str:
        return page("terms")

    @pages.get("/privacy", strict_slashes=False)
    def privacy() -> str:
        return page("privacy", keys=keys, store=service.store, sms_talk=settings.sms_talk)

    return pages
