import re
from copy import copy
from typing import Any

from django import forms
from django.conf import settings

from clubs.files.values import LONGEST_ADDRESS
from clubs.models import Club, Player
from clubs.models.users import LONGEST_NAME
from clubs.names import clean_name

MOST_AT_ONCE = 500
ADDRESS = re.compile(r"[^\s,;<>()]*@[^\s,;<>()]*")


def read_person(line: str) -> tuple[str, str]:
    """A name and perhaps an address, however they are set apart."""
    if len(line) > LONGEST_NAME + LONGEST_ADDRESS:
        raise forms.ValidationError("is too long. Put each player on a line of their own.")
    addresses = ADDRESS.findall(line)
    name = clean_name(re.sub(r"<>|\(\)", "", ADDRESS.sub("", line))).strip(" ,;")
    if len(addresses) > 1 or len(name) > LONGEST_NAME or name.count(",") > 1:
        raise forms.ValidationError(
            f"should be one player, with a name of up to {LONGEST_NAME} characters."
        )
    if not name:
        raise forms.ValidationError("has no name.")
    address = "".join(addresses)
    if address:
        try:
            forms.EmailField(max_length=LONGEST_ADDRESS).clean(address)
        except forms.ValidationError:
            raise forms.ValidationError(f"has {address}, which is not an email address.") from None
    return name, address


class AddPlayersForm(forms.Form):
    people = forms.CharField(
        label="Names",
        max_length=MOST_AT_ONCE * 100,
        help_text="One player on each line. Put an email address after the name if you have one.",
        widget=forms.Textarea(
            {
                "rows": 8,
                "placeholder": "Ada Quill\nBram Tolley, bram@example.org",
                "autocapitalize": "words",
            }
        ),
    )
    as_guests = forms.BooleanField(
        label="They are guests",
        required=False,
        help_text="A guest plays now and then, without being a member.",
    )
    namesakes = forms.BooleanField(
        label="They are different people with the same name",
        required=False,
        widget=forms.HiddenInput,
    )

    def __init__(self, *args: Any, club: Club) -> None:
        super().__init__(*args)
        self.club = club

    def clean_people(self) -> list[tuple[str, str]]:
        lines = self.cleaned_data["people"].splitlines()
        if sum(1 for line in lines if line.strip()) > MOST_AT_ONCE:
            raise forms.ValidationError(f"Add up to {MOST_AT_ONCE} players at a time.")
        people = []
        for number, line in enumerate(lines, 1):
            try:
                people += [read_person(line)] if line.strip() else []
            except forms.ValidationError as error:
                raise forms.ValidationError(f"Line {number} {error.message}") from None
        return people

    def clean(self) -> None:
        seen = {name.casefold() for name in self.club.players.values_list("name", flat=True)}
        repeats = []
        for name, _ in self.cleaned_data.get("people", []):
            repeats += [name] if name.casefold() in seen else []
            seen.add(name.casefold())
        if repeats:
            self.fields["namesakes"].widget = forms.CheckboxInput()
        if repeats and not self.cleaned_data.get("namesakes"):
            self.add_error(
                "people",
                f"The club would have more than one {', '.join(dict.fromkeys(repeats))}. "
                "Take out the line, or tick the box below.",
            )


class PlayerForm(forms.ModelForm[Player]):
    """A player's details. It offers only the roles that `editor` may give them."""

    class Meta:
        model = Player
        fields = ["name", "email", "phone", "role", "wants_reminders"]
        widgets = {"phone": forms.TextInput({"type": "tel"})}
        labels = {
            "email": "Email address (optional)",
            "phone": "Phone number (optional)",
            "wants_reminders": "Send alerts by email",
        }
        help_texts = dict.fromkeys(("email", "phone"), "Only the club’s organisers can see it.")

    def __init__(self, data: Any, *, player: Player, editor: Player) -> None:
        # A copy, so that a refused name does not show elsewhere on the page.
        super().__init__(data, instance=copy(player))
        if not settings.HAS_MAIL:
            del self.fields["wants_reminders"]
        if not editor.manages(player):
            del self.fields["role"]
            return
        roles = [Player.Role.MEMBER, Player.Role.GUEST]
        roles += [Player.Role.ORGANISER] if editor.is_owner else []
        self.fields["role"] = forms.ChoiceField(
            choices=[(role.value, role.label) for role in roles],
            help_text="Organisers look after members, teams, seasons and results. "
            "Only the owner appoints them. A new organiser’s link is revoked, and the links that a "
            "former one has seen stop working.",
        )


class DuplicateField(forms.ModelChoiceField[Player]):
    def label_from_instance(self, player: Player) -> str:
        notes = [player.role, player.email, "has left" if player.left_at else ""]
        return f"{player} ({', '.join(filter(None, notes))})"


class MergeForm(forms.Form):
    def __init__(self, *args: Any, kept: Player, editor: Player) -> None:
        super().__init__(*args)
        others = kept.club.players.filter(is_erased=False).exclude(pk=kept.pk)
        managed = [player.pk for player in others if editor.manages(player)]
        self.fields["duplicate"] = DuplicateField(
            others.filter(pk__in=managed), label="The other record", empty_label="Choose…"
        )
