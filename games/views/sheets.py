"""The score sheet as paper: to read, print, sign and certify."""

from functools import partial
from itertools import zip_longest
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from games.forms.sheets import CertificateForm, SignatureForm
from games.models import Sheet, SheetEvent
from games.models.signatures import Post, Signer, signers
from games.rules.game import Game
from games.services.endings import with_result
from games.services.signatures import NOT_A_SIGNER, certify_sheet, own_posts, reading_of, sign_sheet
from league.errors import Forbidden
from league.rules.access import Action
from league.rules.rulebook import Rulebook
from league.rules.words import count
from league.services.access import authorize, rights_in
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.rules.outcomes import QUARTERS, Side

UNITS = {"timed": "minute", "board": "board second", "plays": "play"}


def paper(sheet: Sheet) -> dict[str, Any]:
    return paper_of(sheet, sheet.fold(), signers(sheet), sheet.events.first())


def paper_of(sheet: Sheet, game: Game, signing: list[Signer], first: SheetEvent | None) -> dict[str, Any]:
    everyone = {signer.post: signer for signer in signing}
    speed = game.pregame.get("board_speed_ms")
    details = {
        Post.HOME: ("Uniform", "home_uniform"),
        Post.VISITOR: ("Uniform", "visitor_uniform"),
        Post.REFEREE: ("Chains", "chains"),
        Post.TIMEKEEPER: ("Method", "timekeeping"),
        Post.REPLAY_OFFICIAL: ("Method", "replay"),
    }
    return {
        "tournament": sheet.match.tournament,
        "match": sheet.match,
        "sheet": sheet,
        "game": game,
        "reading": reading_of(sheet),
        "played_at": first.created_at if first else sheet.match.starts_at,
        "quarter": count(game.clocks.length, UNITS[game.clocks.mode]),
        "warning": _warning(game, sheet.rules),
        "on_board": sheet.rules.flag("board.used"),
        "speed": speed and f"{speed / 1000:g} seconds",
        "tosses": [line.text for line in game.lines if line.stands and line.type == "toss"],
        "rows": score_rows(sheet, game),
        "posts": [
            (post.label, everyone.get(post), label, game.pregame.get(key, ""))
            for post, (label, key) in details.items()
        ],
    }


def score_rows(sheet: Sheet, game: Game) -> list[tuple[str, list[int | None], int | None]]:
    """For each team: its name, its points in four quarters and overtime, and its total. None is a blank."""
    rows = []
    for place, (side, total) in enumerate(zip(Side, (game.home_score, game.visitor_score), strict=True)):
        points = [pair[place] for pair in game.periods] if game.started else []
        points[QUARTERS:] = [sum(points[QUARTERS:])] if points[QUARTERS:] else []
        cells = [cell for cell, _ in zip_longest(points, range(QUARTERS + 1))]
        rows.append((sheet.names[side], cells, total if game.started else None))
    return rows


def _warning(game: Game, rules: Rulebook) -> dict[str, Any]:
    """Its length, and for each quarter whether the clock was seen to reach it."""
    mode = game.clocks.mode
    seconds = (
        0
        if mode == "plays"
        else rules.number("clock.warning_s" if mode == "timed" else "clock.warning_board_s")
    )
    given = {
        line.period for line in game.lines if line.clock_ms is not None and line.clock_ms <= seconds * 1000
    }
    words = (
        count(seconds // 60, "minute") if mode == "timed" and not seconds % 60 else count(seconds, "second")
    )
    boxes = [bool(seconds) and quarter in given & {2, QUARTERS} for quarter in range(1, QUARTERS + 1)]
    return {"length": words if seconds else "None", "boxes": boxes}


@page
def detail(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SEE_RECORDS, match.tournament, match.parties)
    sheet = Sheet.of(match)
    context = paper(sheet) | {
        "title": "Score sheet",
        "rights": rights_in(request.actor, match.tournament),
        # A different score at “End game” is no lasting refusal. The paper shows it while it stands.
        "refusals": sheet.signatures.filter(refused=True, own_score=[]).select_related("person"),
        "late": match.late_events.select_related("author"),
    }
    return render(request, "games/sheets/detail.html", context)


@page
def set_aside(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SEE_RECORDS, match.tournament, match.parties)
    attempts = []
    for sheet in match.sheets.set_aside().select_related("home", "visitor", "edition"):
        game = sheet.fold()
        attempts.append({"sheet": sheet, "game": game, "rows": score_rows(sheet, game)})
    context = {"tournament": match.tournament, "match": match, "attempts": attempts}
    return render(request, "games/sheets/set_aside.html", context | {"title": "Play that was set aside"})


@page
def sign(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SIGN_SHEET, match.tournament, match.parties)
    sheet = Sheet.of(match)
    own = own_posts(rights_in(request.actor, match.tournament), signers(sheet))
    if not own:
        raise Forbidden(NOT_A_SIGNER)
    return form_page(
        request,
        SignatureForm(**posted(request)),
        partial(sign_sheet, request.actor, match, reading=request.POST.get("reading", "")),
        title="Sign the score sheet",
        button="Send my answer",
        back=match.get_absolute_url(),
        done=partial(with_result, match, "Your answer is on the sheet."),
        template="games/sheets/sign.html",
        # Someone for whom the result did not wait may still put their name to it.
        closed=match.status in OVER and all(signer.required or signer.signature for signer in own),
        **paper(sheet),
    )


@page
def certify(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.CERTIFY, match.tournament, match.parties)
    return form_page(
        request,
        CertificateForm(**posted(request)),
        partial(certify_sheet, request.actor, match, reading=request.POST.get("reading", "")),
        title="Certify the score sheet",
        button="Certify as final",
        back=match.get_absolute_url(),
        done="The result is final.",
        template="games/sheets/sign.html",
        closed=match.status in OVER,
        **paper(Sheet.of(match)),
    )
