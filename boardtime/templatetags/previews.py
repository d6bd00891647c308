"""What Facebook and others show for a link to a page."""

from typing import Any

from django import template

from league.queries.mail import public_link

register = template.Library()


@register.inclusion_tag("parts/preview.html", takes_context=True)
def link_preview(context: template.Context) -> dict[str, Any]:
    """Of the most particular thing on the page that the public may see.

    Its words are only names of teams and events, and so are never a person's.
    """
    tournament = context.get("tournament")
    league = tournament.league if tournament else context.get("league")
    if not league or (tournament and not tournament.public):
        return {}
    subject, title = league, league.name
    words = "Electric Football scores, standings and stats."
    version = league.version
    if tournament:
        subject, title = tournament, tournament.name
        words = f"{league}. Scores, standings and stats."
        version += tournament.version
        match, entry, stage = map(context.get, ("match", "entry", "stage"))
        if match and match.published:
            subject, title = match, str(match.result or match)
            words = f"{tournament}, {match.heading}."
        elif entry:
            subject, title, words = entry, entry.name, f"{tournament}, {league}."
        elif stage and stage.published:
            subject = stage
    # A new address for each version, since those sites keep a picture for weeks.
    picture = f"{subject.get_absolute_url()}picture.png?v={version}"
    return {"title": title, "words": words, "picture": public_link(picture)}
