from django import forms

from clubs.models import Notice


class NoticeForm(forms.ModelForm[Notice]):
    class Meta:
        model = Notice
        fields = ["text", "is_pinned"]
        labels = {"text": "The notice", "is_pinned": "Pin it at the top"}
        widgets = {"text": forms.Textarea({"rows": 5})}
