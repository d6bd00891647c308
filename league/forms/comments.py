from django import forms

from league.forms.fields import prose


class CommentForm(forms.Form):
    text = prose("Your comment")
