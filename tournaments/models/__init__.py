from tournaments.models.adjustments import Adjustment
from tournaments.models.announcements import Announcement
from tournaments.models.bans import Ban
from tournaments.models.boards import Board
from tournaments.models.cards import SignInCard
from tournaments.models.deadlines import Deadline, DeadlineKind, TimeLimit
from tournaments.models.duties import Duty
from tournaments.models.entries import Entry, KeptApart
from tournaments.models.matches import Match
from tournaments.models.payments import DeskNote, Payment
from tournaments.models.questions import Answer, Question
from tournaments.models.results import Result
from tournaments.models.stages import Participant, Stage
from tournaments.models.timetables import Move, Timetable, Window
from tournaments.models.tournaments import Tournament, TournamentRole

__all__ = [
    "Adjustment",
    "Announcement",
    "Answer",
    "Ban",
    "Board",
    "Deadline",
    "DeadlineKind",
    "DeskNote",
    "Duty",
    "Entry",
    "KeptApart",
    "Match",
    "Move",
    "Participant",
    "Payment",
    "Question",
    "Result",
    "SignInCard",
    "Stage",
    "TimeLimit",
    "Timetable",
    "Tournament",
    "TournamentRole",
    "Window",
]
