from clubs.models.links import Link
from clubs.models.matches import Appearance, Match
from clubs.models.members import Club, Player
from clubs.models.results import Result
from clubs.models.seasons import (
    Attendance,
    Deduction,
    Division,
    Entry,
    League,
    Night,
    Round,
    Season,
)
from clubs.models.teams import Team
from clubs.models.users import User

__all__ = [
    "Appearance",
    "Attendance",
    "Club",
    "Deduction",
    "Division",
    "Entry",
    "League",
    "Link",
    "Match",
    "Night",
    "Player",
    "Result",
    "Round",
    "Season",
    "Team",
    "User",
]
