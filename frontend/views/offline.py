"""What the installed site needs for when there is no network."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path


def service_worker(request: HttpRequest) -> HttpResponse:
    """From the root, since a worker serves only the addresses beneath its own."""
    script = Path(str(finders.find("frontend/site/service-worker.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript")


def offline(request: HttpRequest) -> HttpResponse:
    """It is kept by itself, so it has its styles within it and is the same for everyone."""
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return HttpResponse(render_to_string("frontend/offline.html"), headers=policy)


urlpatterns = [path("service-worker.js", service_worker), path("offline", offline)]
