from django.urls import path

from clubs.views import links

urlpatterns = [
    path("in/<slug:token>/", links.link, name="link"),
    path("code/", links.code, name="code"),
    path("forgotten-password/", links.forgotten, name="forgotten"),
]
