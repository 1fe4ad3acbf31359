from django.conf import settings
from django.http import HttpRequest


def site_address(request: HttpRequest) -> str:
    """For a link that leaves the site. It has no closing slash."""
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
