from django.db import models


class Lease(models.Model):
    """Which process runs a table, when there are several. Times are the database's own."""

    table = models.OneToOneField("games.Table", models.CASCADE, primary_key=True, related_name="+")
    owner = models.CharField(max_length=64)
    # Goes up with each claim, so that a former owner's commits can be refused.
    epoch = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField()

    class Meta:
        # With the epoch in a key, PostgreSQL makes a claim wait for the commits that hold it.
        constraints = [models.UniqueConstraint(fields=["table", "epoch"], name="epoch_is_a_key")]

    def __str__(self) -> str:
        return f"{self.owner}, epoch {self.epoch}"
