"""The score sheet as paper: to read, print, sign and certify."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render

from games.forms.sheets import CertificateForm, SignatureForm
from games.models import ScoreSheet
from games.models.signatures import signers
from games.queries.sheets.endings import with_result
from games.queries.sheets.paper import paper, score_rows
from games.queries.sheets.signatures import own_posts
from games.services.sheets.signatures import NOT_A_SIGNER, certify_sheet, sign_sheet
from league.errors import Forbidden
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Match
from tournaments.models.matches import OVER


@page
def detail(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SEE_RECORDS, match.tournament, match.parties)
    sheet = ScoreSheet.of(match)
    context = paper(sheet) | {
        "title": "Score sheet",
        "rights": rights_in(request.actor, match.tournament),
        # A coach who only gave a different score is not listed as having refused.
        "refusals": sheet.signatures.filter(refused=True, own_score=[]).select_related(
            "person"
        ),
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
    return render(
        request,
        "games/sheets/set_aside.html",
        context | {"title": "Play that was set aside"},
    )


@page
def sign(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.SIGN_SHEET, match.tournament, match.parties)
    sheet = ScoreSheet.of(match)
    if match.tournament.league.solitaire:
        return _finish(request, sheet)
    own = own_posts(rights_in(request.actor, match.tournament), signers(sheet))
    if not own:
        raise Forbidden(NOT_A_SIGNER)
    return form_page(
        request,
        SignatureForm(**posted(request)),
        partial(
            sign_sheet, request.actor, match, reading=request.POST.get("reading", "")
        ),
        title="Sign the score sheet",
        button="Send my answer",
        back=match.get_absolute_url(),
        done=partial(with_result, match, "Your answer is on the sheet."),
        template="games/sheets/sign.html",
        # Someone for whom the result did not wait may still put their name to it.
        closed=match.status in OVER
        and all(signer.required or signer.signature for signer in own),
        **paper(sheet),
    )


def _finish(request: Request, sheet: ScoreSheet) -> HttpResponse:
    match = sheet.match
    return confirm_page(
        request,
        partial(sign_sheet, request.actor, match),
        title=f"Finish {match}?",
        intro=sheet.state["ending"],
        button="Finish",
        back=match.get_absolute_url(),
        done="The result is final.",
        tournament=match.tournament,
    )


@page
def certify(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.CERTIFY, match.tournament, match.parties)
    return form_page(
        request,
        CertificateForm(**posted(request)),
        partial(
            certify_sheet, request.actor, match, reading=request.POST.get("reading", "")
        ),
        title="Certify the score sheet",
        button="Certify as final",
        back=match.get_absolute_url(),
        done="The result is final.",
        template="games/sheets/sign.html",
        closed=match.status in OVER,
        **paper(ScoreSheet.of(match)),
    )
