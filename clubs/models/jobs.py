from django.db import models
from django.utils import timezone


class Job(models.Model):
    """A call that is yet to be made. It is deleted once it has returned."""

    crew = models.CharField(max_length=10)
    # A function's dotted path. One that moves must stay importable.
    work = models.CharField(max_length=200)
    arguments = models.JSONField(default=list)
    # While a worker has the job, it keeps this a little way ahead.
    due_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["crew", "due_at"], name="jobs_in_turn")]

    def __str__(self) -> str:
        return self.work
