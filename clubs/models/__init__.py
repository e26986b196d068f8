from clubs.models.feeds import Feed
from clubs.models.installation import Milestone
from clubs.models.jobs import Job
from clubs.models.letters import Letter
from clubs.models.links import Link
from clubs.models.log import LogLine
from clubs.models.matches import Appearance, Match
from clubs.models.members import Club, Player
from clubs.models.partnerships import Partnership
from clubs.models.ratings import Ladder, PlayerRating
from clubs.models.reminders import Reminder
from clubs.models.results import Objection, Result
from clubs.models.scorecards import Scorecard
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
from clubs.models.submissions import Submission
from clubs.models.teams import Team
from clubs.models.users import User

__all__ = [
    "Appearance",
    "Attendance",
    "Club",
    "Deduction",
    "Division",
    "Entry",
    "Feed",
    "Job",
    "Ladder",
    "League",
    "Letter",
    "Link",
    "LogLine",
    "Match",
    "Milestone",
    "Night",
    "Objection",
    "Partnership",
    "Player",
    "PlayerRating",
    "Reminder",
    "Result",
    "Round",
    "Scorecard",
    "Season",
    "Submission",
    "Team",
    "User",
]
