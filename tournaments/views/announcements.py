from functools import partial
from typing import Any

from django.core.paginator import Page
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.downloads import gallery_response
from league.forms.fields import values_of
from league.models import League
from league.queries.access import authorize, rights_in
from league.queries.photos import read_galleries
from league.rules.access import Action
from league.rules.rulebook.amendments import differences
from league.services.changes import scope_of
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.announcements import AnnouncementForm, NewsForm
from tournaments.models import Announcement, Tournament
from tournaments.services import announcements

Kind = Announcement.Kind
POSTS_A_PAGE = 30


@page
def announcement_list(request: Request, tournament: Tournament) -> HttpResponse:
    posts, rules = tournament.announcements.visible_to(request.actor), tournament.rules
    edition = tournament.edition_in_force
    exceptions = [("The whole tournament", differences(edition.rules, rules))] + [
        (stage.name, differences(rules, rules.amended(stage.exceptions)))
        for stage in tournament.stages.exclude(exceptions={})
    ]
    context = {
        "tournament": tournament,
        "edition": edition,
        "exceptions": [(where, changes) for where, changes in exceptions if changes],
        "equipment": posts.filter(kind=Kind.EQUIPMENT),
        "area": posts.filter(kind=Kind.AREA).first(),
        "posts": _with_photos(paged(request, posts, POSTS_A_PAGE)),
        "may": rights_in(request.actor, tournament).allowed(),
    }
    return render(request, "tournaments/announcements/list.html", context)


@page
def league_news(request: Request, league: League) -> HttpResponse:
    posts = league.announcements.visible_to(request.actor).filter(kind=Kind.NEWS)
    context = {
        "league": league,
        "title": "News",
        "posts": _with_photos(paged(request, posts, POSTS_A_PAGE)),
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "tournaments/announcements/news.html", context)


def _with_photos(posts: Page[Announcement]) -> Page[Announcement]:
    read_galleries(posts)
    return posts


@page
def news_item(request: Request, announcement: Announcement) -> HttpResponse:
    read_galleries([announcement])
    context = {
        **_where(announcement),
        "title": announcement.title or "News",
        "section": "News",
        "post": announcement,
        "may": rights_in(request.actor, scope_of(announcement)).allowed(),
    }
    return render(request, "tournaments/announcements/item.html", context)


@page
def photo(request: Request, announcement: Announcement, photo: str) -> FileResponse:
    return gallery_response(announcement, photo, "small" in request.GET)


def _where(announcement: Announcement) -> dict[str, Any]:
    """What gives the page its banner."""
    return {"league": announcement.league, "tournament": announcement.tournament}


def _news_page(where: Tournament | League) -> str:
    route = "news" if isinstance(where, League) else "announcements"
    return reverse(route, args=[where.id])


@page
def announce(request: Request, tournament: Tournament) -> HttpResponse:
    form = AnnouncementForm(None, **posted(request))
    return _post_page(request, tournament, form, tournament=tournament)


@page
def post_news(request: Request, league: League) -> HttpResponse:
    return _post_page(request, league, NewsForm(None, **posted(request)), league=league)


def _post_page(
    request: Request, where: Tournament | League, form: NewsForm, **banner: Any
) -> HttpResponse:
    def act(remove_photos: list[str], **fields: Any) -> Announcement:
        return announcements.announce(request.actor, where, **fields)

    authorize(request.actor, Action.ANNOUNCE, where)
    return form_page(
        request,
        form,
        act,
        title="Post news" if isinstance(where, League) else "Post news or a rule",
        button="Post it",
        back=_news_page(where),
        then=_news_page(where),
        done="Posted.",
        template="gallery_form.html",
        **banner,
    )


@page
def edit(request: Request, announcement: Announcement) -> HttpResponse:
    authorize(request.actor, Action.ANNOUNCE, scope_of(announcement))
    announcements.check_is_news(announcement)
    initial = values_of(announcement, NewsForm)
    return form_page(
        request,
        NewsForm(announcement, initial=initial, **posted(request)),
        partial(announcements.edit_news, request.actor, announcement),
        title="Edit the news",
        button="Save",
        back=announcement.get_absolute_url(),
        done="Saved.",
        template="gallery_form.html",
        **_where(announcement),
    )


@page
def delete(request: Request, announcement: Announcement) -> HttpResponse:
    where = scope_of(announcement)
    authorize(request.actor, Action.ANNOUNCE, where)
    return confirm_page(
        request,
        partial(announcements.delete_news, request.actor, announcement),
        title="Delete this news?",
        intro="Its photos go with it. That cannot be undone.",
        button="Delete it",
        danger=True,
        back=announcement.get_absolute_url(),
        then=_news_page(where),
        done="Deleted.",
        **_where(announcement),
    )
