from django.urls import path

from clubs.notices import views

of_a_club = [
    path("notices/", views.notices, name="notices"),
    path("notices/new/", views.post, name="notice_new"),
    path("notices/<int:pk>/", views.change, name="notice"),
    path("notices/<int:pk>/take-down/", views.take_down, name="notice_delete"),
]
