"""Fits django-allauth to this site's outbox and links."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.template.loader import render_to_string
from django.urls import reverse

from league.models import Account
from league.queries.mail import public_link
from league.services.notices.mail import queue_email


def reset_link(account: Account) -> str:
    key = {
        "uidb36": user_pk_to_url_str(account),
        "key": default_token_generator.make_token(account),
    }
    return public_link(reverse("account_reset_password_from_key", kwargs=key))


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_password_reset_mail(
        self, user: Account, email: str, context: dict[str, Any]
    ) -> None:
        body = render_to_string(
            "account/password_reset.txt", {"link": reset_link(user)}
        )
        queue_email(email, "Choose a new Boardtime password", body)

    def send_mail(
        self, template_prefix: str, email: str, context: dict[str, Any]
    ) -> None:
        """Sends none of allauth's own messages, whose links trust the Host header."""

    def _get_login_attempts_cache_key(self, request: Any, **credentials: Any) -> str:
        """allauth's own key has the Host header, so a forged one would earn guesses."""
        return str(credentials.get("email", "")).lower()

    def add_message(
        self,
        request: Any,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kw: Any,
    ) -> None:
        # The page itself shows who is signed in.
        if "logged_" not in (message_template or ""):
            super().add_message(request, level, message_template, *args, **kw)
