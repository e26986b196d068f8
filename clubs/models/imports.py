from django.db import models
from django.utils import timezone

from clubs.models.members import Club, Player
from clubs.models.seasons import Season


class ImportQuerySet(models.QuerySet["Import"]):
    def forget(self, player: Player) -> None:
        """Those that added or changed a player hold their details, so go when the record does."""
        changed = models.Q(rows__Player__isnull=False, club=player.club_id)
        for one in self.filter(changed):
            if str(player.pk) in one.rows["Player"]:
                one.delete()


class Import(models.Model):
    """What importing a sheet did, so that it can be undone. The sheet itself is not kept."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="imports")
    # None for a list of members.
    season = models.ForeignKey(Season, models.CASCADE, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    summary = models.CharField(max_length=80)
    # By model and id, the former values of whatever it changed, or null for a row that it added.
    rows = models.JSONField()
    # By model, those that it had then. One that a later release adds is no change to a row.
    fields = models.JSONField(default=dict)
    # Of those fields of those rows, as it left them.
    digest = models.CharField(max_length=64)
    # The id of the season's newest match at the time.
    last_match = models.BigIntegerField(default=0)

    objects = ImportQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Results into {self.season}" if self.season else "A list of members"

    def added(self, model: type[models.Model]) -> list[int]:
        return [int(pk) for pk, was in self.rows.get(model.__name__, {}).items() if was is None]

    def changed(self, model: type[models.Model]) -> dict[int, dict[str, object]]:
        return {int(pk): was for pk, was in self.rows.get(model.__name__, {}).items() if was}
