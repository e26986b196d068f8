from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.conf import settings
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from clubs.alerts.by_mail import email_of
from clubs.alerts.choices import ways_of
from clubs.alerts.devices import is_push_service
from clubs.models import Player
from clubs.models.alerts import Kind, Way
from clubs.models.devices import LONGEST_ENDPOINT

# RFC 8291.
POINT_BYTES, AUTH_BYTES = 65, 16
BAD_KEYS = "This browser’s keys for notifications cannot be read."


class ChoicesForm(forms.Form):
    by_mail = forms.BooleanField(required=False)

    def __init__(self, data: Any, *, player: Player) -> None:
        ways = ways_of(player)
        super().__init__(data, initial={"by_mail": player.wants_reminders})
        labels = {Way.PUSH: "Notification", Way.APP: "Only in Clubnight", Way.OFF: "Not at all"}
        if settings.HAS_MAIL and (address := email_of(player)):
            self.fields["by_mail"].label = f"Send email to {address}"
            labels |= {Way.PUSH: "Notification, or else email", Way.MAIL: "Email"}
        else:
            del self.fields["by_mail"]
        self.kinds = [kind for kind in Kind if player.organises or kind != Kind.REQUEST_TO_JOIN]
        for kind in self.kinds:
            # What they chose before stays on offer, though their address has gone.
            offered = [way for way in Way if way in labels or way == ways[kind]]
            self.fields[kind] = forms.ChoiceField(
                label=kind.label,
                initial=ways[kind],
                choices=[(way, labels.get(way, "Email")) for way in offered],
            )

    def ways(self) -> dict[Kind, Way]:
        return {kind: Way(self.cleaned_data[kind]) for kind in self.kinds}


class DeviceForm(forms.Form):
    endpoint = forms.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = forms.CharField()
    auth = forms.CharField()

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_push_service(endpoint):
            raise forms.ValidationError(
                "This browser gets its notifications from a service that Clubnight does not know. "
                "Chrome, Edge, Firefox and Safari all work."
            )
        return endpoint

    def clean_p256dh(self) -> str:
        point = self._bytes("p256dh")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError(BAD_KEYS) from None
        if len(point) != POINT_BYTES:
            raise forms.ValidationError(BAD_KEYS)
        return urlsafe_base64_encode(point)

    def clean_auth(self) -> str:
        if len(secret := self._bytes("auth")) != AUTH_BYTES:
            raise forms.ValidationError(BAD_KEYS)
        return urlsafe_base64_encode(secret)

    def _bytes(self, name: str) -> bytes:
        try:
            return urlsafe_base64_decode(self.cleaned_data[name])
        except ValueError:
            raise forms.ValidationError(BAD_KEYS) from None
