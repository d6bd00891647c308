from inspections.models import Item
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import judge
from league.rules.rulebook import Rulebook


def problems_now(item: Item, rules: Rulebook | None = None) -> list[str]:
    """Its verdict's problems, each with today's limit in place of an older one.

    A page that lists many items passes their `rules`, so that those are read once.
    """
    verdict = item.verdict
    rules = rules or item.tournament.rules
    problems = [verdict.reason] if verdict.reason else []
    for failure in verdict.failures:
        now = failure
        if failure.rule in MEASURES:
            now = judge(failure.rule, failure.value, item.sort, rules)
        if now.failed:
            problems.append(f"{now}.")
        else:
            problems.append(f"{failure} of the time. It would pass a recheck now.")
    return problems
