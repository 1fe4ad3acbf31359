from html import unescape

from django.utils.html import strip_tags


def words(response, status=200):
    """What a page says, without its markup."""
    assert response.status_code == status
    return " ".join(unescape(strip_tags(response.text)).split())
