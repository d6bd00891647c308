import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms

from league.errors import Invalid
from league.models import Account, PendingSpreadsheet
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.limits import MAX_BYTES
from league.rules.spreadsheets.parsing import Parsed
from league.rules.spreadsheets.source import ENCODINGS
from league.rules.spreadsheets.table import excerpt, letters
from league.services.imports import Import, Lookalikes


@dataclass(frozen=True)
class Chooser:
    """One thing that can be imported, and the columns that might hold it."""

    column: Column
    options: list[tuple[int, str]]
    chosen: int | None


class ImportForm(forms.Form):
    """A subclass may add fields, which are passed on to its service."""

    text = forms.CharField(
        label="Paste the rows",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text="CSV, Excel or OpenDocument.",
    )
    tab = forms.CharField(required=False, strip=False)
    encoding = forms.ChoiceField(
        label="If accents look wrong, it was saved by",
        choices={"": "Not sure", **ENCODINGS},
        required=False,
    )
    day_first = forms.NullBooleanField(
        label="A date such as 03/04 is",
        required=False,
        widget=forms.Select(
            choices=[
                ("", "Whichever the other dates show"),
                ("false", "March 4"),
                ("true", "3 April"),
            ]
        ),
    )
    lookalikes = forms.ChoiceField(
        label="Some rows look like games that are here already. Which are they?",
        help_text=(
            "If there are some of each, leave one kind out now and import it afterward."
        ),
        choices=[
            (Lookalikes.CORRECT.value, "The same games: correct them"),
            (Lookalikes.ADD.value, "Other games: add them"),
        ],
        required=False,
        widget=forms.RadioSelect,
    )
    pending: PendingSpreadsheet | None = None
    # Identifies the file and tab that were read. The page sends it back, so that
    # choices made for another file or tab can be dropped.
    reading = ""

    def clean(self) -> None:
        # A refusal takes its field out of `cleaned_data`, but the preview needs it.
        self.typed = dict(self.cleaned_data)

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ImportForm.base_fields]

    def options(self) -> dict[str, Any]:
        return {field.name: self.typed[field.name] for field in self.own_fields()}

    def wanted(self, account: Account | None, columns: Sequence[Column]) -> Import:
        data = self._data(account)
        content = data if isinstance(data, bytes) else data.encode(errors="replace")
        file_digest = hashlib.sha256(content).hexdigest()
        last_reading = self.data.get("reading", "")
        if last_reading and not last_reading.startswith(file_digest):
            self._forget_choices()
        self.reading = f"{file_digest}/{self.typed['tab']}"
        wanted = Import(
            data,
            tab=self.typed["tab"],
            encoding=self.typed["encoding"],
            day_first=self.typed["day_first"],
            lookalikes=self.typed["lookalikes"],
        )
        if last_reading != self.reading:
            return wanted
        mapping = {}
        for column in columns:
            chosen = self._numbers(f"column_{column.key}")
            if chosen:
                mapping[column.key] = chosen[0]
        leave_out = set(self._numbers("leave_out"))
        return replace(wanted, mapping=mapping, leave_out=leave_out)

    def _forget_choices(self) -> None:
        # The page is drawn from `data`, so they are cleared there too.
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for name in ("tab", "encoding", "day_first", "lookalikes"):
            self.data[name] = ""
            self.typed[name] = self.fields[name].clean("")

    def _numbers(self, name: str) -> list[int]:
        values = forms.SelectMultiple().value_from_datadict(self.data, self.files, name)
        return [int(value) for value in values if value.isdecimal() and len(value) < 8]

    def _data(self, account: Account | None) -> bytes | str:
        pasted = self.typed["text"]
        upload = self.typed["file"]
        if upload and pasted.strip():
            raise Invalid("Paste the rows or choose a file, but not both.", "text")
        if pasted.strip():
            return str(pasted)
        if account is None:
            raise Invalid("Paste the rows. Choosing a file needs an account.", "text")
        if upload:
            upload.seek(0)
            kept = {"name": upload.name, "data": upload.read(MAX_BYTES + 1)}
            self.pending, _ = PendingSpreadsheet.objects.update_or_create(
                account=account, defaults=kept
            )
        elif self.data.get("reading"):
            self.pending = PendingSpreadsheet.objects.filter(account=account).first()
            if self.pending is None:
                raise Invalid(
                    "Paste the rows, or choose a file. "
                    "Any earlier file has been imported already, or is over a day old.",
                    "text",
                )
        if self.pending is None:
            raise Invalid("Paste the rows, or choose a file.", "text")
        return bytes(self.pending.data)


def choosers(columns: Sequence[Column], spreadsheet: Parsed[Any]) -> list[Chooser]:
    table = spreadsheet.table
    options = []
    for index, heading in enumerate(table.headings):
        title = f"{letters(index)}: {excerpt(heading, 30)}" if table.header else heading
        filled = [row.cell(index) for row in table.body if row.cell(index)]
        if filled:
            options.append((index, f"{title} ({excerpt(filled[0], 20)})"))
        elif index in spreadsheet.mapping.values():
            options.append((index, title))
    return [
        Chooser(column, options, spreadsheet.mapping.get(column.key))
        for column in columns
    ]
