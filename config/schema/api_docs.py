"""The schema, and a page to browse it in."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

from config.common import wire
from config.http.middleware import POLICY


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_encoded_schema(), "application/json")


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    response = render(request, "config/api_docs.html")
    # Swagger UI styles some of its elements in line.
    response["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response


@cache
def _encoded_schema() -> bytes:
    return wire.encode(SchemaGenerator().get_schema(public=True))
