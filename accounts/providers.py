"""Signing in through an OpenID Connect provider. allauth does the protocol.

A provider only says who is calling. An address from it finds no account, and no claim is kept.
"""

import logging
from datetime import datetime
from typing import Any, TypedDict

import requests
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.app_settings import UID_MAX_LENGTH
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import redirect

from accounts import usernames
from accounts.models import Player, User
from config.common import lanes
from config.common.refusals import Refusal

TIMEOUT_SECONDS = 5

logger = logging.getLogger(__name__)


class ProviderAccount(TypedDict):
    """An account at a provider, with which the player signs in. `uid` is its id there."""

    provider: str
    uid: str
    connected_at: datetime
    last_used_at: datetime


class ProviderSession(requests.Session):
    """allauth would take a provider that is down for a bad token, or crash."""

    def request(self, *args: Any, **options: Any) -> requests.Response:
        lanes.step_aside()  # a slow provider holds up nobody else's signing in
        options["timeout"] = TIMEOUT_SECONDS
        try:
            response = super().request(*args, **options)
        except requests.RequestException as error:
            raise provider_is_down(type(error).__name__) from None
        if response.status_code >= 500:
            raise provider_is_down(f"status {response.status_code}")
        return response


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    """Refuses what allauth's would crash on."""

    package = "allauth.socialaccount.providers.openid_connect"  # where its routes are

    def verify_token(self, request: HttpRequest, token: dict[str, Any]) -> SocialLogin:
        try:
            return super().verify_token(request, token)
        except (OAuth2Error, TypeError, ValueError):  # as from an algorithm that is not the key's
            raise get_adapter().validation_error("invalid_token") from None

    def sociallogin_from_response(
        self, request: HttpRequest, response: dict[str, Any]
    ) -> SocialLogin:
        claims = response.get("userinfo") or response["id_token"]
        uid, email = str(claims.get("sub") or ""), claims.get("email") or ""
        if not (0 < len(uid) <= UID_MAX_LENGTH and uid.isprintable() and isinstance(email, str)):
            raise OAuth2Error("The provider's claims cannot be stored.")
        return super().sociallogin_from_response(request, response)


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "no_password": "Set a password first, or you would have no way to sign in."
    }

    def get_requests_session(self) -> requests.Session:
        return ProviderSession()

    def get_app(self, request: HttpRequest, provider: str, client_id: str | None = None) -> Any:
        """allauth would also take the protocol's name, which may stand for several."""
        is_known = provider in settings.PROVIDER_NAMES or (provider == Provider.id and client_id)
        if not is_known or "\0" in (client_id or ""):  # which PostgreSQL will not even compare
            raise SocialApp.DoesNotExist
        return super().get_app(request, provider, client_id)

    def list_providers(self, request: HttpRequest) -> list[Any]:
        found = super().list_providers(request) if settings.PROVIDER_NAMES else []
        return [each for each in found if not each.app.settings.get("hidden")]

    def populate_user(
        self, request: HttpRequest, login: SocialLogin, claims: dict[str, Any]
    ) -> Any:
        """The player chooses a name, since the provider's may be their real one."""
        login.account.extra_data = {}
        login.user.twin = 0  # allauth cannot keep a database's default in the session
        return super().populate_user(request, login, {"email": claims.get("email")})

    def pre_social_login(self, request: HttpRequest, login: SocialLogin) -> None:
        """Or the tokens would wait in the session while a name is chosen."""
        login.token = None
        login.state.pop("id_token", None)

    def save_user(self, request: HttpRequest, login: SocialLogin, form: Any = None) -> Any:
        given = form.cleaned_data.get("email", "").lower()
        login.email_addresses = [
            each for each in login.email_addresses if each.email.lower() == given
        ]
        with usernames.unless_just_taken("You have just signed up. Sign in."):
            return super().save_user(request, login, form)

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        """Back, after signing in, comes to the provider's answer a second time."""
        is_stale = "state_id" in (details.get("extra_context") or {})
        if is_stale and isinstance(request.user, User):
            raise ImmediateHttpResponse(redirect(settings.LOGIN_REDIRECT_URL))
        if error := details.get("exception"):
            logger.warning("A sign-in through a provider failed: %s", type(error).__name__)


def accounts_of(player: Player) -> list[ProviderAccount]:
    return [
        {
            "provider": each.provider,
            "uid": each.uid,
            "connected_at": each.date_joined,
            "last_used_at": each.last_login,
        }
        for each in SocialAccount.objects.filter(user__player=player).order_by("pk")
    ]


def provider_is_down(cause: str) -> Refusal:
    logger.error("A sign-in provider did not answer as it should: %s", cause)
    message = "That provider is not answering. Try again later, or sign in another way."
    return Refusal("unavailable", message, retry_after=30)
