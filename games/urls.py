from django.urls import path

from games.views import rules

app_name = "games"
urlpatterns = [
    path("rules/<slug:game>/", rules.rules, name="rules"),
]
