"""Kept apart from the other account forms, which allauth imports as it loads."""

from allauth.account.forms import ResetPasswordKeyForm

from league.services.accounts.accounts import finish_password_reset


class ResetForm(ResetPasswordKeyForm):  # type: ignore[misc]
    def save(self) -> None:
        super().save()
        finish_password_reset(self.user)
