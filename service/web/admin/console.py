"""The console's pages. A change is asked about by GET, and made by POST to the same address."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from service.model.join_codes import LENGTH
from service.store.admin_queries import AdminQueries
from service.web import html
from service.web.admin import chart, login, stats
from service.web.admin.groups import as_datetime
from service.web.admin.operations import WHY_UNREADABLE, Operations
from service.web.admin.token import AdminToken
from service.wiring import Service

ASK_THEN_DO = ["GET", "POST"]


def routes(service: Service, token: AdminToken) -> Blueprint:
    console = html.blueprint("console", error_page="console/error.html", url_prefix=login.HOME)
    login.require_login(console, service, token)
    operations, queries = Operations(service), AdminQueries(service.redis)

    def page(name: str, **values: object) -> str:
        now = as_datetime(queries.now())
        return render_template(f"console/{name}.html", now=now, why=WHY_UNREADABLE, **values)

    @console.get("/", strict_slashes=False)
    def overview() -> str:
        figures = stats.gather(service)
        charts = chart.by_day(figures.days, figures.now.date())
        return page("overview", stats=figures, charts=charts, groups=operations.page().groups)

    @console.get("/console/failures")
    def failures() -> str:
        return page("failures", failures=stats.failed_texts(service))

    @console.get("/console/groups")
    def groups() -> ResponseReturnValue:
        if code := request.args.get("code", "").strip():
            return html.redirect(url_for(".group", code=operations.group(code).code))
        listed = operations.page(request.args.get("cursor", ""))
        return page("groups", page=listed, count=queries.count_groups(), code_length=LENGTH)

    @console.get("/console/groups/<code>")
    def group(code: str) -> str:
        return page("group", group=operations.group(code))

    @console.route("/console/groups/<code>/reset", methods=ASK_THEN_DO)
    def reset(code: str) -> ResponseReturnValue:
        if request.method != "POST":
            return page("reset", group=operations.readable_group(code))
        return html.redirect(url_for(".group", code=operations.reset(code), done="reset"))

    @console.route("/console/groups/<code>/disband", methods=ASK_THEN_DO)
    def disband(code: str) -> ResponseReturnValue:
        if request.method != "POST":
            return page("disband", group=operations.group(code))
        operations.disband(code)
        return html.redirect(url_for(".groups", done="disbanded"))

    @console.route("/console/groups/<code>/players/<phone>/remove", methods=ASK_THEN_DO)
    def remove(code: str, phone: str) -> ResponseReturnValue:
        if request.method != "POST":
            return page("remove", code=code.upper(), seat=operations.seat(code, phone))
        code = operations.remove(phone, code)
        if queries.groups([code]):
            return html.redirect(url_for(".group", code=code, done="removed"))
        return html.redirect(url_for(".groups", done="emptied"))

    @console.route("/console/disband-all", methods=ASK_THEN_DO)
    def disband_all() -> ResponseReturnValue:
        if request.method != "POST":
            return page("disband_all", count=queries.count_groups())
        operations.disband_all()
        return html.redirect(url_for(".groups", done="swept"))

    @console.route("/console/", methods=ASK_THEN_DO, strict_slashes=False)
    @console.route("/console/<path:rest>", methods=ASK_THEN_DO)
    def elsewhere(rest: str = "") -> ResponseReturnValue:
        raise NotFound("The console has no such page.")

    return console
