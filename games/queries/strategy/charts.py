"""Which charts a game is played on, and who may read them."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.models import StrategyGame, UploadedChart
from games.queries.online.online import check_strategy
from games.rules.strategy import built_in
from games.rules.strategy.charts import CARDS, PLAYS, PlayChart
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action, Parties, Rights
from tournaments.models import Tournament


def offenses(uploads: Iterable[UploadedChart]) -> Mapping[str, PlayChart]:
    """By the call that chooses each. The first is the default."""
    return {upload.call: upload.chart for upload in uploads} or built_in.CHARTS


def offenses_in(game: StrategyGame) -> Mapping[str, PlayChart]:
    return offenses(UploadedChart.objects.filter(id__in=game.chart_ids))


def _coaches(tournament: Tournament) -> Parties:
    return set(tournament.entries.values_list("coach", flat=True))


def may_read_charts(rights: Rights, tournament: Tournament) -> bool:
    """Uploads may be a publisher's, so only the tournament's own people see them."""
    return rights.may(Action.SEE_RECORDS, _coaches(tournament))


def readable_uploads(actor: Actor, tournament: Tournament) -> list[UploadedChart]:
    authorize(actor, Action.SEE_RECORDS, tournament, _coaches(tournament))
    check_strategy(tournament)
    return list(tournament.play_charts.in_use())


def described(chart: PlayChart) -> dict[str, Any]:
    """As text, for pages and the API."""
    return {
        "name": chart.name,
        "cards": [
            {
                "call": card,
                "name": chart.names.get(card, ""),
                "punt": str(chart.punts[card]),
            }
            for card in CARDS
        ],
        "plays": [
            {
                "call": play,
                "name": chart.names.get(play, ""),
                "cells": [str(chart.cells[play][card]) for card in CARDS],
            }
            for play in PLAYS
        ],
    }
