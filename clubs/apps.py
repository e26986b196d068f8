from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models import BigAutoField

from clubs.alphabet import teach_sqlite
from clubs.lookups import AmongIds


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        connection_created.connect(teach_sqlite)
        BigAutoField.register_lookup(AmongIds)

        # These need the models, which are loaded only now.
        from clubs.results import holding
        from clubs.writes.consequences import matches_changed

        matches_changed.connect(holding.release)
