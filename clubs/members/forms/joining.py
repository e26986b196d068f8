from django import forms

from clubs.accounts.forms import name_field


class JoiningForm(forms.Form):
    name = name_field()
