"""Our handler does for a request what Django's own would."""

import pytest

from config.http.handler import DjangoHandler


@pytest.mark.django_db(transaction=True)
def test_links_begin_with_the_root_path_of_their_own_request():
    def sign_in_page(root):
        scope = {"method": "GET", "path": f"{root}/admin/", "root_path": root}
        response = DjangoHandler()(scope | {"headers": [(b"host", b"testserver")]}, b"")
        return response["Location"].partition("?")[0]

    assert [sign_in_page("/cards"), sign_in_page("")] == ["/cards/admin/login/", "/admin/login/"]
