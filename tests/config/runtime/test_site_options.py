"""Settings as people type them."""

import pytest

from config.runtime import site_options

FINGERPRINT = ":".join(["0a"] * 32)
ACME = {
    "LONGWOOD_OIDC_PROVIDERS": "Acme",
    "LONGWOOD_OIDC_ACME_URL": "https://id.example/",
    "LONGWOOD_OIDC_ACME_CLIENT_ID": "site",
}


def test_origins_become_what_a_browser_sends():
    typed = (
        " https://App.Example/, capacitor://localhost,,https://a.example:443 http://a.example:8080,"
    )
    assert site_options.cors_origins({"LONGWOOD_CORS_ORIGINS": typed}) == [
        *("https://app.example", "capacitor://localhost"),
        *("https://a.example", "http://a.example:8080"),
    ]


def test_an_android_app_may_have_several_certificates():
    typed = f"org.example={FINGERPRINT}, org.example={FINGERPRINT.replace('a', 'B')}"
    assert site_options.android_apps({"LONGWOOD_ANDROID_APPS": typed}) == {
        "org.example": [FINGERPRINT.upper(), FINGERPRINT.replace("a", "B")]
    }


@pytest.mark.parametrize(
    ("read", "name", "value"),
    [
        *(
            (site_options.cors_origins, "LONGWOOD_CORS_ORIGINS", each)
            for each in ("*", "app.example", "https://app.example/play", "https://*.example")
        ),
        (site_options.apple_apps, "LONGWOOD_APPLE_APPS", "org.example.app"),
        (site_options.android_apps, "LONGWOOD_ANDROID_APPS", f"org.example={FINGERPRINT[:59]}"),
        (site_options.oidc_apps, "LONGWOOD_OIDC_ACME_URL", "http://id.example"),
        (site_options.oidc_apps, "LONGWOOD_OIDC_ACME_CLIENT_ID", " "),
        (site_options.oidc_apps, "LONGWOOD_OIDC_PROVIDERS", "ac/me"),
    ],
)
def test_a_value_that_cannot_work_is_named(read, name, value):
    read(ACME)
    with pytest.raises(SystemExit, match=name):
        read(ACME | {name: value})


def test_an_operators_page_is_read_as_windows_saves_it_or_refused_with_the_cause(tmp_path):
    file = tmp_path / "terms.txt"

    def read(content):
        file.write_bytes(content)
        return site_options.own_page({"PAGE": str(file)}, "PAGE")

    assert read("Café \r\n  \r\nTea\r\n".encode("utf-8-sig")) == ("Café\n\nTea", False)
    for content, cause in (
        ("Café".encode("cp1252"), "UTF-8"),
        ("a".encode("utf-16"), "UTF-8"),
        (b"\n", "empty"),
    ):
        with pytest.raises(SystemExit, match=cause):
            read(content)
    with pytest.raises(SystemExit, match="No such file"):
        site_options.own_page({"PAGE": str(tmp_path / "none")}, "PAGE")
