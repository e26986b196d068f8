from django import forms


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Your code",
        max_length=30,
        help_text="Nine letters and digits, like BCD-346-XYW. Capitals and dashes do not matter.",
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )


class ForgottenForm(forms.Form):
    who = forms.CharField(
        label="Your username or email address",
        max_length=254,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "username"}),
    )
