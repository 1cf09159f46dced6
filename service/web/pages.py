"""The public pages. None of them reads the store, so none can tell anything about a group."""

from flask import Blueprint, render_template
from werkzeug.exceptions import NotFound

from service.channels import join_links
from service.model.join_codes import is_code
from service.store import keys
from service.web import html
from service.web.game_facts import game_facts
from service.wiring import Service

ERROR_PAGE = "public/error.html"


def routes(service: Service) -> Blueprint:
    pages = html.blueprint("pages", ERROR_PAGE)
    settings = service.settings
    facts = game_facts(settings)

    def page(name: str, text: str = "SOLO", code: str = "", **values: object) -> str:
        return render_template(
            f"public/{name}.html",
            operator=settings.operator_name or "the person who set up this service",
            contact=settings.operator_contact,
            channels=list(service.channels),
            join_links=join_links(service.channels, text, code),
            text=text,
            **values,
        )

    @pages.get("/")
    def home() -> str:
        return page("home", has_passphrase=settings.host_passphrase is not None)

    @pages.get("/join/<code>")
    def join(code: str) -> str:
        if not is_code(code):
            raise NotFound("A join code is five consonants. Check the link with your host.")
        return page("join", f"JOIN {code.upper()}", code.upper())

    @pages.get("/rules")
    def rules() -> str:
        return page("rules", group_lifetime=service.store.group_lifetime, facts=facts)

    @pages.get("/terms")
    def terms() -> str:
        return page("terms")

    @pages.get("/privacy")
    def privacy() -> str:
        return page("privacy", keys=keys, store=service.store, sms_talk=settings.sms_talk)

    return pages
