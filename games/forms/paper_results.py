from django import forms


class PaperResultsForm(forms.Form):
    text = forms.CharField(
        label="One game on each line",
        help_text="The game's number, the home score, then the visitors' score: "
        "12\xa021\xa07. "
        "For a forfeit, type F for that team and W for the other: 12\xa0F\xa0W.",
        # Blank lines at the top count, or an error would name the wrong line.
        strip=False,
        widget=forms.Textarea(
            {"class": "code", "rows": 12, "autofocus": True, "spellcheck": "false"}
        ),
    )
