from django.db.models import Q, QuerySet

from games.models import Protest, Ruling
from games.rules.protests import Level, Remedy
from league.models import Actor


def remedies_for(protest: Protest, level: Level) -> dict[Remedy, str]:
    upholding = {Remedy.UPHOLD: f"{protest.ruling} is upheld"} if protest.ruling else {}
    allowed = (upholding | protest.remedies).items()
    return {
        remedy: words
        for remedy, words in allowed
        if remedy.least_level.rank <= level.rank
    }


def like_cases(actor: Actor, protest: Protest) -> QuerySet[Ruling]:
    """The latest rulings in force that name the same rule."""
    if not protest.rule:
        return Ruling.objects.none()
    same = Q(protest__rule__icontains=protest.rule) | Q(reason__icontains=protest.rule)
    others = Ruling.objects.visible_to(actor).filter(
        same, league=protest.tournament.league, superseded_by=None
    )
    return others.exclude(protest=protest).reverse()[:5]
