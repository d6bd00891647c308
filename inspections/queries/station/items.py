from inspections.models import Item
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import judge
from league.rules.rulebook import Rulebook


def problems_now(item: Item, rules: Rulebook | None = None) -> list[str]:
    """Its verdict's problems, each with today's limit if that is no longer the one that judged it.

    Whoever lists many items passes their tournament's `rules`, to read them once.
    """
    verdict, rules = item.verdict, rules or item.tournament.rules
    problems = [verdict.reason] * bool(verdict.reason)
    for failure in verdict.failures:
        now = (
            judge(failure.rule, failure.value, item.sort, rules)
            if failure.rule in MEASURES
            else failure
        )
        problems.append(
            f"{now}."
            if now.failed
            else f"{failure} of the time. It would pass a recheck now."
        )
    return problems
