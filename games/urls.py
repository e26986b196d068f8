from django.urls import path

from games.views import lobby, replays, rules, tables

app_name = "games"
urlpatterns = [
    path("play/", lobby.lobby, name="lobby"),
    path("play/matches/", lobby.matches, name="matches"),
    path("play/<slug:game>/now/", lobby.play_now, name="play_now"),
    path("play/<slug:game>/table/", lobby.new_table, name="new_table"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("tables/<slug:table_id>/", tables.table, name="table"),
    path("tables/<slug:table_id>/record.json", replays.record, name="record"),
    path("tables/<slug:table_id>/review.json", replays.review, name="review"),
    path("tables/<slug:table_id>/replay/", replays.replay, name="replay"),
    path("tables/<slug:table_id>/replay/<int:number>.json", replays.hand_frames, name="frames"),
]
