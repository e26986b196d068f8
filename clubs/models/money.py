from django.db import models

from clubs.models.members import Club, Player


class MoneyLineQuerySet(models.QuerySet["MoneyLine"]):
    def standing(self) -> "MoneyLineQuerySet":
        """Neither reversed, nor a reversal."""
        return self.filter(reverses=None, reversal=None)


class MoneyLine(models.Model):
    """A charge or a payment. It is never changed: a mistake gets a line that reverses it."""

    class Kind(models.TextChoices):
        SUB = "sub", "Yearly sub"
        FEE = "fee", "Table money"
        FEE_PAID = "fee_paid", "Table money paid"
        CHARGE = "charge", "Charge"
        PAYMENT = "payment", "Payment"

    club = models.ForeignKey(Club, models.CASCADE, related_name="money")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="money")
    kind = models.CharField(max_length=8, choices=Kind)
    # What it adds to their debt, in hundredths. A payment is negative.
    amount = models.IntegerField()
    day = models.DateField()
    note = models.CharField(max_length=100, blank=True)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    reverses = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="reversal"
    )

    objects = MoneyLineQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["club", "day"], name="money_by_day")]

    def __str__(self) -> str:
        what = self.get_kind_display()
        return f"{what}, reversed" if self.reverses_id else what
