"""Files for programs: search engines, and the phones that open our links in an app."""

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path, reverse

from core.addresses import site_address
from games.rules import VARIANTS, daily_variants, solved_variants

# Invitations are not here, since a link's preview obeys this list too. They say `noindex`.
NOT_FOR_CRAWLERS = ("/account", "/admin/", "/api/", "/drills", "/games", "/reminders", "/*/deal/")
OPENED_IN_APPS = ("/leagues/*/join/*", "/races/*", "/results/*", "/tournaments/*")


class Pages(Sitemap[str]):
    def items(self) -> list[str]:
        names = ("home", "daily-puzzle", "races", "tournaments", "leagues", "standings", "players")
        by_variant = {
            **dict.fromkeys(("play", "rules", "lesson"), VARIANTS),
            **dict.fromkeys(("daily", "leaderboard", "standings", "archive"), daily_variants()),
            "ratings": solved_variants(),
        }
        return [
            *map(reverse, (*names, "championship", "hall-of-fame", "privacy", "terms")),
            *(reverse(name, args=[key]) for name, keys in by_variant.items() for key in keys),
        ]

    def location(self, item: str) -> str:
        return item


def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {each}" for each in NOT_FOR_CRAWLERS)]
    lines += ["", f"Sitemap: {site_address(request)}{reverse('sitemap')}", ""]
    return HttpResponse("\n".join(lines), "text/plain; charset=utf-8")


def apple_links(request: HttpRequest) -> HttpResponse:
    if not (apps := settings.APPLE_APPS):
        raise Http404
    details = [{"appIDs": apps, "components": [{"/": each} for each in OPENED_IN_APPS]}]
    return JsonResponse({"applinks": {"details": details}, "webcredentials": {"apps": apps}})


def android_links(request: HttpRequest) -> HttpResponse:
    """Which addresses open an app is for its own manifest to say."""
    if not settings.ANDROID_APPS:
        raise Http404
    statements = [
        {
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {
                "namespace": "android_app",
                "package_name": package,
                "sha256_cert_fingerprints": fingerprints,
            },
        }
        for package, fingerprints in settings.ANDROID_APPS.items()
    ]
    return JsonResponse(statements, safe=False)


urlpatterns = [
    path("robots.txt", robots),
    path("sitemap.xml", views.sitemap, {"sitemaps": {"pages": Pages}}, name="sitemap"),
    path(".well-known/apple-app-site-association", apple_links),
    path(".well-known/assetlinks.json", android_links),
]
