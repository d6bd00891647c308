import pytest
from django import forms
from django.forms.renderers import DjangoTemplates
from django.test.html import parse_html

ODD = "\"<b>&'"
CHOICES = [("", "None"), (ODD, ODD), (2, "Two")]


class Form(forms.Form):
    text = forms.CharField(max_length=9, label=ODD, help_text=ODD)
    number = forms.IntegerField(min_value=0)
    tick = forms.BooleanField()
    one = forms.ChoiceField(choices=CHOICES)
    grouped = forms.ChoiceField(choices=[("", "First"), (ODD, CHOICES)])
    hidden = forms.CharField(widget=forms.HiddenInput)
    radio = forms.ChoiceField(
        choices=CHOICES, widget=forms.RadioSelect({"class": "row"})
    )
    many = forms.MultipleChoiceField(
        choices=CHOICES, widget=forms.CheckboxSelectMultiple
    )


@pytest.mark.parametrize(
    "data", [None, {}, dict.fromkeys(Form.base_fields, ODD) | {"many": [ODD, "2"]}]
)
@pytest.mark.parametrize("name", Form.base_fields)
def test_an_input_and_its_errors_are_drawn_as_django_draws_them(name, data):
    ours, djangos = Form(data)[name], Form(data, renderer=DjangoTemplates())[name]
    assert parse_html(f"{ours}{ours.errors}") == parse_html(
        f"{djangos}{djangos.errors}"
    )


def test_a_label_and_its_help_stay_text():
    assert "<b>" not in Form()["text"].as_field_group()
