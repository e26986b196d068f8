from django.urls import include, path

from clubs.views import careers, log, matches, night_results, results, scorecards

of_a_match = [
    path("", matches.match, name="match"),
    path("result/", results.enter, name="enter_result"),
    path("result/confirm/", results.confirm, name="confirm_result"),
    path("result/deny/", results.deny, name="deny_result"),
    path("result/settle/", results.settle, name="settle_result"),
    path("result/strike-out/", results.strike_out, name="strike_out_result"),
    path("scorecard/", scorecards.scorecard, name="scorecard"),
    path("scorecard/undo/", scorecards.undo, name="undo_hand"),
    path("scorecard/finish/", scorecards.finish, name="finish_scorecard"),
    path("scorecard/discard/", scorecards.discard, name="discard_scorecard"),
]
urlpatterns = [
    path("matches/<int:pk>/", include(of_a_match)),
    path("nights/<int:pk>/results/", night_results.night_results, name="night_results"),
    path("players/<int:pk>/", careers.player, name="player"),
    path("ratings/", careers.ratings, name="ratings"),
    path("log/", log.club_log, name="log"),
]
