from django.db import models


class Submission(models.Model):
    """A form that was sent lately, so that sending it again does nothing more."""

    # Digests: of the page and the address that it was sent to, and of its answers.
    form = models.CharField(max_length=64, primary_key=True)
    answers = models.CharField(max_length=64)
    expires_at = models.DateTimeField()
    # Where it led. Empty until its change is stored, and then Home until it is answered.
    location = models.TextField(blank=True)
    # Those that its answer set, sealed with those that it came with.
    cookies = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Submission until {self.expires_at}"
