from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.http import QueryDict

from clubs.models import User
from clubs.models.users import LONGEST_NAME
from clubs.names import NameFormField
from games.faces import PARTS
from games.forms import require_own_name

LONGEST_PASSWORD = 200


def name_field() -> forms.CharField:
    return NameFormField(
        label="Your name",
        max_length=LONGEST_NAME,
        validators=[require_own_name],
        help_text="As other players will see it.",
        widget=forms.TextInput({"autocomplete": "name"}),
    )


def email_field() -> forms.EmailField:
    return forms.EmailField(
        label="Email address (optional)",
        required=False,
        max_length=254,
        help_text="For resetting your password.",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class SignInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That username and password do not go together. Check both and try again."
    }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["username"] = UsernameField(
            label="Username or email address",
            max_length=254,
            widget=forms.TextInput({"autofocus": True}),
        )


class PasswordForm(forms.Form):
    """Chooses a username and password, for a new login or for `user`."""

    username = UsernameField(
        max_length=LONGEST_NAME,
        help_text="What you will sign in with. No spaces.",
        validators=[UnicodeUsernameValidator()],
        error_messages={"invalid": "Use only letters, digits and @ . + - _ with no spaces."},
    )
    password = forms.CharField(
        max_length=LONGEST_PASSWORD,
        strip=False,
        help_text="At least eight characters.",
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )
    email = email_field()

    def __init__(self, *args: Any, user: User | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def offer_to_keep(self, address: str) -> None:
        """For someone with a link, who may not be its owner and so is shown only part of it."""
        name, _, host = address.partition("@")
        self._address = address
        self.fields["keep_address"] = forms.BooleanField(
            label=f"Or keep {name[:2]}…@{host}",
            help_text="Untick it if that is not yours: whoever has it can reset the password.",
            initial=True,
            required=False,
        )

    def clean(self) -> None:
        if self.cleaned_data.pop("keep_address", False) and self.cleaned_data.get("email") == "":
            self.cleaned_data["email"] = self._address

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        holder = User.objects.filter(username__iexact=username).first()
        if holder and holder != self.user:
            raise forms.ValidationError("Someone already has that username. Try another.")
        return username


class SignUpForm(PasswordForm):
    name = name_field()

    field_order = ["name"]


class CurrentPasswordMixin(forms.Form):
    user: User | None

    current_password = forms.CharField(
        max_length=LONGEST_PASSWORD,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def clean_current_password(self) -> None:
        if not (self.user and self.user.check_password(self.cleaned_data["current_password"])):
            raise forms.ValidationError("That is not your current password.")


class ChangePasswordForm(CurrentPasswordMixin, PasswordForm):
    field_order = ["current_password"]


class NameForm(forms.Form):
    name = name_field()


class DetailsForm(NameForm):
    email = email_field()


class DeleteLoginForm(CurrentPasswordMixin):
    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            del self.fields["current_password"]


class FaceForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, face: str) -> None:
        super().__init__(data, initial=dict(zip(PARTS, face, strict=False)))
        for name, part in PARTS.items():
            self.fields[name] = forms.ChoiceField(
                label=part.label, choices=part.choices, widget=forms.RadioSelect
            )

    @property
    def face(self) -> str:
        return "".join(self.cleaned_data[name] for name in PARTS)
