from django.urls import path

from clubs.clubmates import views

urlpatterns = [path("here/", views.here, name="here")]

of_a_club = [
    path("going-on/", views.going_on, name="going_on"),
    path("me/here/", views.choices, name="presence"),
    path("anyone-for/<slug:game>/", views.call, name="call_for_players"),
    path("open-tables/<int:pk>/", views.open_table, name="open_table"),
    path("open-tables/<int:pk>/answer/", views.answer, name="open_table_answer"),
]
