from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.forms.kicks import ChartsForm, KickForm, OverrideForm, PlayForm
from games.models import Kick, ScoreSheet
from games.queries.online.arrangements import vouching_entries
from games.queries.online.kicks import charts_of, kicks_due, may_kick, readable_charts
from games.queries.online.online import check_strategy
from games.queries.sheets.sheets import may_keep
from games.rules.online.kick_charts import HELP, TOTALS
from games.rules.sheets.game import Game
from games.services.online import kicks
from league.forms.fields import values_of
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import form_page, posted, submit
from league.views.pages import Request, page
from tournaments.models import Match, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.playable import check_playable
from tournaments.rules.outcomes import Side


@page
def charts(request: Request, tournament: Tournament) -> HttpResponse:
    held = readable_charts(request.actor, tournament)
    context = {
        "tournament": tournament,
        "charts": held,
        "texts": [(name.replace("_", " "), text) for name, text in held.texts.items()]
        if held
        else [],
        "may": rights_in(request.actor, tournament).allowed(),
    }
    return render(request, "games/kicks/charts.html", context)


@page
def enter_charts(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.ENTER_CHARTS, tournament)
    held = charts_of(tournament)
    if held:
        initial = values_of(held, ChartsForm) | held.texts
    else:
        initial = dict.fromkeys(HELP, "\n".join(f"{total}: " for total in TOTALS))
    return form_page(
        request,
        ChartsForm(initial=initial, **posted(request)),
        partial(kicks.enter_charts, request.actor, tournament),
        title="Kicking charts",
        intro=(
            "Type or paste your own copy: one line for each total of two dice, such "
            "as “7: 25”. Kicks already taken keep their result."
        ),
        button="Save the charts",
        back=reverse("kick_charts", args=[tournament.id]),
        tournament=tournament,
    )


@page
def resolver(request: Request, match: Match) -> HttpResponse:
    actor, tournament = request.actor, match.tournament
    authorize(actor, Action.SEE_RECORDS, tournament, match.parties)
    check_strategy(tournament)
    check_playable(match)
    sent = KickForm(request.POST.get("kind", ""), **posted(request))
    if done := submit(request, sent, partial(kicks.take_kick, actor, match)):
        return done
    match.refresh_from_db()
    sheet, rights = ScoreSheet.of(match), rights_in(actor, tournament)
    game = sheet.fold()
    taken = list(Kick.objects.filter(sheet_id=sheet.id).select_related("author"))
    keeps = match.status not in OVER and may_keep(rights, match, Action.KEEP_SHEET)
    offers = []
    # Errors are shown above the page, unless their form is still on offer.
    refused = list(sent.errors.values())
    for kind, side in kicks_due(game) if keeps else ():
        fresh = {"number": len(taken) + 1, "kind": kind, "side": side.value}
        if not may_kick(actor, match, side):
            form = None
        elif all(request.POST.get(name) == str(fresh[name]) for name in fresh):
            form, refused = sent, []
        else:
            form = KickForm(kind, initial=fresh, auto_id=f"{kind}_{side}_%s")
        offers.append((Kick.Kind(kind).label, sheet.names[side], form))
    vouching = match.entries if game.started else vouching_entries(match)
    lines = [line for line in game.lines if line.stands and line.period]
    context = {
        "tournament": tournament,
        "match": match,
        "game": game,
        "version": sheet.version,
        "keeps": keeps,
        "may": rights.allowed(match.parties),
        "charts": charts_of(tournament),
        "offers": offers,
        "unvouched": [team for team in match.entries if team not in vouching],
        "refused": refused,
        "plays": _plays(game, sheet) if keeps else [],
        "kicks": [
            (
                kick,
                sheet.names[Side(kick.side)],
                [line.text for line in lines if line.id.startswith(kick.id)],
            )
            for kick in reversed(taken)
        ],
        "zone": actor.zone(tournament.zone),
    }
    return render(request, "games/kicks/resolver.html", context)


def _plays(game: Game, sheet: ScoreSheet) -> list[tuple[str, dict[str, Any]]]:
    """The buttons for what can happen without dice, each with its event."""
    if game.over or game.suspended or game.kickoff_due:
        return []
    if side := game.try_pending:
        tries = (("Two-point try is good", 2), ("Two-point try fails", 0))
        return [
            (label, {"type": "try", "side": side, "points": points})
            for label, points in tries
        ]
    plays: list[tuple[str, dict[str, Any]]] = []
    if (side := game.ball.side) and game.ball.kick_from is None:
        own, other = sheet.names[side], sheet.names[side.other]
        plays = [
            (f"Touchdown, {own}", {"type": "touchdown", "side": side}),
            (f"{own} loses the ball", {"type": "possession_lost", "side": side}),
            (f"Touchdown, {other}", {"type": "touchdown", "side": side.other}),
            (f"Safety for {other}", {"type": "safety", "side": side.other}),
        ]
    return [*plays, (f"End the {game.period_name}", {"type": "end_period"})]


@page
def log_play(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.KEEP_SHEET, match.tournament, match.parties)
    back = reverse("kicks", args=[match.id])
    return form_page(
        request,
        PlayForm(**posted(request)),
        partial(kicks.log_play, request.actor, match),
        title="Add to the score sheet",
        button="Add",
        back=back,
        then=back,
        template="games/kicks/refused.html",
        tournament=match.tournament,
    )


@page
def override(request: Request, kick: Kick) -> HttpResponse:
    match = kick.sheet.match
    authorize(request.actor, Action.OVERRIDE_KICK, match.tournament, match.parties)
    return form_page(
        request,
        OverrideForm(kick.sheet.names, **posted(request)),
        partial(kicks.override_kick, request.actor, kick),
        title="Override the kickoff",
        intro=f"{' '.join(kick.steps)} The dice stay on record.",
        button="Override",
        back=kick.get_absolute_url(),
        tournament=match.tournament,
    )
