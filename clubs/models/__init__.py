from clubs.models.alerts import Alert, AlertChoice
from clubs.models.deals import DailyDeal, DealAttempt, DealLine, DealsTitle
from clubs.models.devices import Device, PushKey
from clubs.models.feeds import Feed
from clubs.models.imports import Import
from clubs.models.installation import Milestone
from clubs.models.jobs import Job
from clubs.models.joining import JoinRequest
from clubs.models.letters import Letter
from clubs.models.links import Link
from clubs.models.lobbies import CheckIn, Lobby, Remark
from clubs.models.log import LogLine
from clubs.models.matches import Appearance, Match
from clubs.models.members import Club, Player
from clubs.models.money import MoneyLine
from clubs.models.no_shows import Absence, Sighting
from clubs.models.notices import Notice
from clubs.models.open_tables import OpenTable
from clubs.models.partnerships import Partnership
from clubs.models.ratings import Ladder, PlayerRating
from clubs.models.reminders import Reminder
from clubs.models.results import Objection, Result
from clubs.models.scorecards import Scorecard
from clubs.models.seasons import (
    Attendance,
    Cancellation,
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
from clubs.models.time_offers import TimeOffer
from clubs.models.users import User

__all__ = [
    "Absence",
    "Alert",
    "AlertChoice",
    "Appearance",
    "Attendance",
    "Cancellation",
    "CheckIn",
    "Club",
    "DailyDeal",
    "DealAttempt",
    "DealLine",
    "DealsTitle",
    "Deduction",
    "Device",
    "Division",
    "Entry",
    "Feed",
    "Import",
    "Job",
    "JoinRequest",
    "Ladder",
    "League",
    "Letter",
    "Link",
    "Lobby",
    "LogLine",
    "Match",
    "Milestone",
    "MoneyLine",
    "Night",
    "Notice",
    "Objection",
    "OpenTable",
    "Partnership",
    "Player",
    "PlayerRating",
    "PushKey",
    "Remark",
    "Reminder",
    "Result",
    "Round",
    "Scorecard",
    "Season",
    "Sighting",
    "Submission",
    "Team",
    "TimeOffer",
    "User",
]
