from django.urls import path

from clubs.sheets.views import feeds, files, imports, printing

SEASON = "seasons/<int:pk>/"

urlpatterns = [path("calendar/<slug:token>.ics", feeds.feed, name="feed")]

of_a_club = [
    path("files/", files.files, name="files"),
    path("files/members.<slug:kind>", files.members, name="export_members"),
    path("files/money.<slug:kind>", files.money, name="export_money"),
    path("files/everything.zip", files.everything, name="export_everything"),
    path("files/import/members/", imports.members, name="import_members"),
    path("files/import/results/", imports.results, name="import_results"),
    path("files/imports/<int:pk>/undo/", imports.undo, name="undo_import"),
    path("files/sign-in-cards/", printing.sign_in_cards, name="print_sign_in_cards"),
    path("calendars/", feeds.calendars, name="calendars"),
    path("calendars/<int:pk>/revoke/", feeds.revoke, name="calendar_revoke"),
    path(SEASON + "files/", files.season_files, name="season_files"),
    path(SEASON + "files/<slug:table>.<slug:kind>", files.season_table, name="export_season"),
    path(SEASON + "<slug:name>.json", feeds.document, name="season_json"),
    path(SEASON + "embed/", feeds.embed, name="embed"),
    path(SEASON + "print/standings/", printing.standings, name="print_standings"),
    path(SEASON + "print/fixtures/", printing.fixtures, name="print_fixtures"),
    path(SEASON + "print/score-sheet/", printing.blank_score_sheet, name="print_score_sheet"),
    path("nights/<int:pk>/print/plan/", printing.plan, name="print_plan"),
    path("nights/<int:pk>/print/winners/", printing.winners, name="print_winners"),
    path("nights/<int:pk>/print/seating/", printing.seating, name="print_seating"),
    path("nights/<int:pk>/print/score-sheets/", printing.score_sheets, name="print_score_sheets"),
]
