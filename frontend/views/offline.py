"""What a browser needs to install the site, and to show something when there is no network."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"frontend/icons/icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side, purpose in ((192, "any"), (512, "any maskable"))
    ]
    about = {
        "name": settings.SITE_NAME,
        "description": "Solitaire, with a puzzle and new deals every day.",
        "lang": "en-GB",
        **dict.fromkeys(("id", "start_url", "scope"), "/"),
        "display": "standalone",
        "background_color": "#14463a",
        "theme_color": "#10352b",
        "icons": icons,
    }
    return JsonResponse(about, content_type="application/manifest+json")


def service_worker(request: HttpRequest) -> HttpResponse:
    """From the root, since a worker serves only the addresses beneath its own."""
    script = Path(str(finders.find("frontend/site/service-worker.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript")


def offline(request: HttpRequest) -> HttpResponse:
    """It is kept by itself, so it has its styles within it and is the same for everyone."""
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return HttpResponse(render_to_string("frontend/offline.html"), headers=policy)


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker),
    path("offline", offline),
]
