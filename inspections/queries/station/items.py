from inspections.models import Item
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import judge


def problems_now(item: Item) -> list[str]:
    """Its verdict's problems, each with today's limit in place of an older one."""
    verdict = item.verdict
    problems = [verdict.reason] if verdict.reason else []
    for failure in verdict.failures:
        now = failure
        if failure.rule in MEASURES:
            now = judge(failure.rule, failure.value, item.sort, item.tournament.rules)
        if now.failed:
            problems.append(f"{now}.")
        else:
            problems.append(f"{failure} of the time. It would pass a recheck now.")
    return problems
