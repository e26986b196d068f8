from django.urls import path

from clubs.deals.views import playing, results, tables

of_a_club = [
    path("deals/", tables.day, name="deals"),
    path("deals/days/<slug:day>/", tables.day, name="deals_day"),
    path("deals/months/<slug:month>/", tables.month, name="deals_month"),
    path("deals/play/", playing.take_up, name="deals_play"),
    path("deals/switch/", playing.switch, name="deals_switch"),
    path("deals/<int:pk>/", results.deal, name="deal"),
    path("deals/<int:pk>/opinions/", results.own_choices, name="deal_opinions"),
    path("deals/<int:pk>/table/", playing.table, name="deal_table"),
    path("deals/<int:pk>/move.json", playing.move, name="deal_move"),
    path("deals/attempts/<int:pk>/", results.replay, name="deal_replay"),
    path("deals/attempts/<int:pk>/1.json", results.replay_frames, name="deal_frames"),
    path("deals/attempts/<int:pk>/review.json", results.review, name="deal_review"),
    path("deals/attempts/<int:pk>/record.json", results.record, name="deal_record"),
]
