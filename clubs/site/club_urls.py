"""Each subject's addresses: `urlpatterns` at the top of the site, and `of_a_club` under a club."""

from django.urls import include, path

from clubs.accounts import urls as accounts
from clubs.agreeing import urls as agreeing
from clubs.alerts import urls as alerts
from clubs.backups import urls as backups
from clubs.clubmates import urls as clubmates
from clubs.deals import urls as deals
from clubs.home import urls as home
from clubs.members import urls as members
from clubs.money import urls as money
from clubs.nights import urls as nights
from clubs.notices import urls as notices
from clubs.online import urls as online
from clubs.results import urls as results
from clubs.seasons import urls as seasons
from clubs.sheets import urls as sheets
from clubs.standings import urls as standings
from clubs.tables import urls as tables

of_a_club = [
    address
    for subject in (
        home,
        clubmates,
        standings,
        nights,
        results,
        agreeing,
        seasons,
        members,
        alerts,
        money,
        deals,
        notices,
        tables,
        online,
        sheets,
    )
    for address in subject.of_a_club
]

app_name = "clubs"
urlpatterns = [
    *home.urlpatterns,
    *accounts.urlpatterns,
    *alerts.urlpatterns,
    *backups.urlpatterns,
    *clubmates.urlpatterns,
    *members.urlpatterns,
    *sheets.urlpatterns,
    path("clubs/<slug:slug>/", include(of_a_club)),
]
