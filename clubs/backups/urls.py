from django.urls import path

from clubs.backups import views

urlpatterns = [
    path("backups/", views.backups, name="backups"),
    path("backups/<str:name>", views.backup, name="backup"),
]
