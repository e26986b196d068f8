from django.urls import include, path

from clubs.results.views import entering, log, matches, night_results, scorecards

of_a_match = [
    path("", matches.match, name="match"),
    path("result/", entering.enter, name="enter_result"),
    path("result/confirm/", entering.confirm, name="confirm_result"),
    path("result/deny/", entering.deny, name="deny_result"),
    path("result/settle/", entering.settle, name="settle_result"),
    path("result/strike-out/", entering.strike_out, name="strike_out_result"),
    path("scorecard/", scorecards.scorecard, name="scorecard"),
    path("scorecard/undo/", scorecards.undo, name="undo_hand"),
    path("scorecard/finish/", scorecards.finish, name="finish_scorecard"),
    path("scorecard/discard/", scorecards.discard, name="discard_scorecard"),
]
of_a_club = [
    path("matches/<int:pk>/", include(of_a_match)),
    path("nights/<int:pk>/results/", night_results.night_results, name="night_results"),
    path("log/", log.club_log, name="log"),
]
