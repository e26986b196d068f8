from django.urls import path

from clubs.clubmates import views

urlpatterns = [path("here/", views.here, name="here")]
