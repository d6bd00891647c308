"""What every stored thing has in common."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Self, TypeVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.text import capfirst

from league.errors import Invalid
from league.rules.phrases import Phrase, mention
from league.rules.words import one_line

ID_LETTERS = "abcdefghjkmnpqrstvwxyz0123456789"


def new_id() -> str:
    """Random, and short enough to type. Made here, so related rows save in bulk."""
    bits = secrets.randbits(70)
    return "".join(ID_LETTERS[(bits >> shift) & 31] for shift in range(0, 70, 5))


def choices(members: Iterable[StrEnum]) -> list[tuple[str, str]]:
    pairs = []
    for member in members:
        label = getattr(member, "label", member.value.replace("_", " "))
        pairs.append((member.value, capfirst(label)))
    return pairs


def kind_of(model: type[models.Model]) -> str:
    """What the API, exports and stored rows call a model. It outlasts a Python name."""
    return getattr(model, "record_kind", "") or str(model._meta.model_name)


class Record(models.Model):
    id = models.CharField(
        primary_key=True, max_length=14, default=new_id, editable=False
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    # The relations that nearly every request about such a record goes on to read.
    found_with: ClassVar[Sequence[str]] = ()
    # Whether `find` should look among the public ones first.
    usually_public: ClassVar[bool] = False

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return ""

    @property
    def phrase(self) -> Phrase:
        """How a sentence names it. Override this if `str()` reads other records."""
        return mention(kind_of(type(self)), self.id, str(self))

    @property
    def parties(self) -> list[str | None]:
        """The ids of the coaches who have a stake in it."""
        return []

    def save_checked(self, **changes: Any) -> Self:
        """Applies the changes, checks each field's value, and saves."""
        for name, value in changes.items():
            setattr(self, name, value)
        self.check_fields()
        self.save()
        return self

    def check_fields(self) -> None:
        for field in self._meta.fields:
            # Only a TextField may hold several lines.
            if isinstance(field, models.CharField):
                text = getattr(self, field.name)
                if isinstance(text, str):
                    setattr(self, field.name, one_line(text))
        relations = [field.name for field in self._meta.fields if field.is_relation]
        try:
            self.clean_fields(exclude=relations)
        except ValidationError as error:
            name, problems = next(iter(error.message_dict.items()))
            label = capfirst(name.replace("_", " "))
            raise Invalid(f"{label}: {problems[0]}", name) from None


class Permanent(Record):
    """History: written once, and corrected only by a later record."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A {self._meta.verbose_name} is never changed.")
        super().save(*args, **kwargs)


S = TypeVar("S", bound="Secret")


class Secret(Record):
    """A token that is shown once and stored only as a hash."""

    digest = models.CharField(max_length=64, unique=True, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def issue(cls, **fields: Any) -> str:
        return cls(**fields).renew()

    def renew(self, token: str = "") -> str:
        """Saves the record under a new token, and the old one stops working."""
        token = token or secrets.token_hex(20)
        self.digest = _digest(token)
        self.save()
        return token

    @classmethod
    def matching(cls: type[S], token: str) -> models.QuerySet[S]:
        return cls._default_manager.filter(digest=_digest(token))

    @classmethod
    def opened_by(cls: type[S], token: str, *joined: str) -> S | None:
        return cls.matching(token).select_related(*joined).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
