"""The demo's committee business, announcements and rulings."""

from datetime import timedelta

from django.utils import timezone

from boardtime.demo.cast import Club
from games.models import Protest
from games.rules.protests import Remedy
from games.services.protests import protests
from games.services.protests.rulings import rule_on
from inspections.services.waivers.exceptions import make_exception
from league.rules.access import Role
from league.services.committee import committee
from league.services.committee.votes import cast_vote
from tournaments.models import Announcement
from tournaments.services.announcements import announce
from tournaments.services.committee import adopt, ask_for_feedback, cancel_edition
from tournaments.services.tournaments import create_tournament, update_tournament

Kind = Announcement.Kind
TIME = "End of a period"


def committee_business(club: Club) -> None:
    league = club.league
    chair = club.staff(Role.COMMITTEE_CHAIR)
    member = club.staff(Role.COMMITTEE)
    why = (
        "Our last three events all ran late. "
        "Shorter quarters save about ten minutes a game."
    )
    shorter = committee.propose(
        chair, league, "Twelve-minute quarters", why, {"clock.quarter_minutes": "12"}
    )
    committee.comment(
        member, shorter, "The Thursday group has tried it, and nobody missed the time."
    )
    for voter in (chair, member):
        cast_vote(voter, shorter, in_favor=True)
    next_week = timezone.localdate(timezone=league.zone) + timedelta(days=7)
    adopt(
        club.commissioner,
        shorter,
        next_week,
        answer="Agreed. We will look at it again in spring.",
    )

    why = "A shorter break would save another five minutes."
    quicker = committee.propose(
        chair, league, "A ten-minute halftime", why, {"clock.half_time_minutes": "10"}
    )
    cancel_edition(
        club.commissioner,
        adopt(club.commissioner, quicker, next_week + timedelta(days=90), []),
    )
    committee.conclude(
        club.commissioner,
        quicker,
        "On second thought, coaches need the time to retune.",
    )

    why = (
        "Most clubs near us play at 3.3 g, "
        "so their coaches could visit without retuning."
    )
    lighter = committee.propose(
        member, league, "A 3.3 g weight class", why, {"player.weight_g": "3.3"}
    )
    committee.comment(
        chair,
        lighter,
        "About one figure in five would need trimming. Give people a season.",
    )
    cast_vote(chair, lighter, in_favor=False)

    question = committee.ask_question(
        club.coach("Tin Titans"),
        league,
        "Do decals count toward the weight?",
        "Mine add about 0.02 g.",
    )
    committee.conclude(
        chair, question, "Yes. A figure is weighed just as it will be played."
    )
    feedback = ask_for_feedback(
        chair,
        league.tournaments.get(name="Summer Shootout"),
        "Was any rule hard to apply?",
    )
    committee.comment(
        club.staff(Role.DIRECTOR),
        feedback,
        "Only the overhang. We need a second gauge.",
    )


def announcements(club: Club) -> None:
    director = club.staff(Role.DIRECTOR)
    events = club.league.tournaments
    bowl = events.get(name="Harvest Bowl")
    announce(
        director,
        bowl,
        "Boards, goal posts and foam balls. Bring your own markers.",
        Kind.EQUIPMENT,
    )
    announce(director, bowl, "Spectators stay behind the yellow tape.", Kind.AREA)
    announce(
        director,
        bowl,
        "A figure that falls in the huddle may be stood up.",
        Kind.CLARIFICATION,
    )
    why = "The hall closes at six."
    make_exception(director, bowl, {"clock.half_time_minutes": "5"}, why)
    make_exception(
        director,
        events.get(name="Frostbite Open"),
        {"player.weight_g": "4.0"},
        "A heavyweight event.",
    )
    last_spring = timezone.localdate(timezone=club.league.zone) - timedelta(days=240)
    picnic = create_tournament(
        director,
        club.league,
        "Picnic Bowl",
        starts_on=last_spring,
        venue="Lakeside Park",
    )
    announce(director, picnic, "Rained out. We will try again next year.")
    update_tournament(director, picnic, archived=True)


def rulings(club: Club) -> None:
    """Last summer's ruling is the precedent for a protest that waits today."""
    game = club.league.tournaments.get(name="Summer Shootout").matches.filter(
        result__isnull=False
    )[0]
    old = protests.file_protest(
        club.coach(game.home), game, "The clock ran out during the last play.", TIME, 2
    )
    reason = (
        "A play that is snapped in time is played to its end, "
        "whatever the clock then shows."
    )
    precedent = rule_on(club.commissioner, old, reason, Remedy.STANDS)

    protest = Protest.objects.open().get()
    coach = club.coach(protest.home)
    opponent = club.coach(protest.visitor)
    protests.reply(
        opponent, protest, "I snapped with two seconds left. The timekeeper saw it."
    )
    protests.refer(
        club.staff(Role.OFFICIAL), protest, "I was at the scales and did not see it."
    )
    reason = "The snap came in time, so the play counts."
    rule_on(
        club.staff(Role.DIRECTOR),
        protest,
        reason,
        Remedy.STANDS,
        cites=[precedent.number],
    )
    protests.appeal_ruling(
        coach, protest, "The motor was switched on only after the buzzer."
    )


def deputys_case(club: Club) -> None:
    swiss = club.league.tournaments.get(name="Thursday Swiss")
    own = swiss.entries.get(name="Felt Marshals")
    game = swiss.matches.of(own).filter(number__isnull=False).latest("round")
    rival = club.coach(game.home if game.visitor == own else game.visitor)
    protest = protests.file_protest(
        rival, game, "The motor was turned up at half time.", "Board speed", 3
    )
    protests.refer(
        club.staff(Role.DIRECTOR), protest, "This is the commissioner's own game."
    )
