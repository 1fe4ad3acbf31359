from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import is_valid_path
from django.utils.cache import add_never_cache_headers

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def drop_closing_slash(get_response: Handler) -> Handler:
    """Sends `/races/` to `/races`. Django's own does only the reverse."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_unrouted = response.status_code == 404 and request.resolver_match is None
        if is_unrouted and is_valid_path(request.path_info.rstrip("/")):
            path, mark, query = request.get_full_path().partition("?")
            return HttpResponsePermanentRedirect(path.rstrip("/") + mark + query)
        return response

    return middleware


def never_cache(get_response: Handler) -> Handler:
    """Nearly every reply depends on who asked, or when. Static files do not come this way."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        add_never_cache_headers(response)
        return response

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware
