from typing import Any

from django.contrib import admin
from django.urls import include, path, re_path

import games.urls
import leaderboards.leagues.urls
import leaderboards.urls
import races.urls
import tournaments.urls
from accounts.sockets import NoSuchSocket
from config.http import errors
from config.schema import api_docs

urlpatterns = [
    path("api/auth/openapi.json", api_docs.auth_as_json),
    path("api/auth/openapi.yaml", api_docs.auth_as_yaml),
    re_path(r"^api/auth/\w+/v1/account/phone$", errors.no_such_route),  # allauth's would crash
    path("api/auth/", include("allauth.headless.urls")),
    path("api/v1/schema", api_docs.schema),
    path("api/v1/asyncapi", api_docs.sockets),
    path("api/v1/docs", api_docs.page),
    path("api/v1/", include("accounts.urls")),
    path("api/v1/", include("games.urls")),
    path("api/v1/", include("leaderboards.urls")),
    path("api/v1/", include("leaderboards.leagues.urls")),
    path("api/v1/", include("races.urls")),
    path("api/v1/", include("races.ratings.urls")),
    path("api/v1/", include("tournaments.urls")),
    path("api/v1/", include("tournaments.championship.urls")),
    path("api/v1/", include("tournaments.clubs.urls")),
    path("api/v1/", include("players.urls")),
    path("api/v1/", include("drills.urls")),
    path("api/v1/", include("reminders.urls")),
    re_path("^api/", errors.no_such_route),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("", include("frontend.urls")),
]

_anything_else: Any = NoSuchSocket.application
socket_urlpatterns: list[Any] = [
    *games.urls.socket_urlpatterns,
    *leaderboards.urls.socket_urlpatterns,
    *races.urls.socket_urlpatterns,
    *tournaments.urls.socket_urlpatterns,
    re_path("", _anything_else),
]
