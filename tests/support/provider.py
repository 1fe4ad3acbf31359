"""An OpenID Connect provider on loopback, which checks what a real one would."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

CLIENT_ID, APP_CLIENT_ID, SECRET = "the-site", "the-app", "hush"


def new_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class Provider(ThreadingHTTPServer):
    """Whoever comes to it is the person with these `claims`, and is asked to allow or deny."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.grants, self.fault = new_key(), {}, None
        self.become_someone_new()
        self.variables = {
            "LONGWOOD_OIDC_PROVIDERS": "acme",
            "LONGWOOD_OIDC_ACME_URL": self.url,
            "LONGWOOD_OIDC_ACME_CLIENT_ID": CLIENT_ID,
            "LONGWOOD_OIDC_ACME_SECRET": SECRET,
            "LONGWOOD_OIDC_ACME_APP_CLIENT_IDS": APP_CLIENT_ID,
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def become_someone_new(self):
        sub = secrets.token_hex(6)
        self.claims = {"sub": sub, "email": f"{sub}@example.org", "email_verified": True}
        self.claims |= {"name": "Real Name", "picture": "https://example.org/face.png"}

    def id_token(self, key=None, **changes):
        now = int(time.time())
        claims = {"iss": self.url, "aud": APP_CLIENT_ID, "iat": now, "exp": now + 300}
        return jwt.encode(claims | self.claims | changes, key or self.key, "RS256", {"kid": "1"})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        if site.fault == "silent":
            time.sleep(1)
        elif site.fault:
            self.reply(site.fault, "<h1>Oh dear</h1>")
        elif address.path == "/.well-known/openid-configuration":
            places = {
                f"{name}_endpoint": f"{site.url}/{name}"
                for name in ("authorization", "token", "userinfo")
            }
            self.reply(200, {"issuer": site.url, "jwks_uri": f"{site.url}/keys", **places})
        elif address.path == "/keys":
            key = jwt.algorithms.RSAAlgorithm.to_jwk(site.key.public_key(), as_dict=True)
            self.reply(200, {"keys": [{**key, "kid": "1"}]})
        elif address.path == "/authorization":
            site.grants[code := secrets.token_hex()] = query
            back = f"{query['redirect_uri']}?{urlencode({'state': query['state']})}"
            allow, deny = f"{back}&code={code}", f"{back}&error=access_denied"
            self.reply(200, f'<a href="{allow}">Allow</a> <a href="{deny}">Deny</a>')
        elif address.path == "/userinfo" and self.headers["Authorization"] == "Bearer opener":
            self.reply(200, site.claims)
        else:
            self.reply(404, "")

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        grant = self.server.grants.pop(form["code"], {})
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        given = form["client_id"], form["client_secret"], form["redirect_uri"]
        is_proved = base64.urlsafe_b64encode(digest).decode().rstrip("=") == grant.get(
            "code_challenge"
        )
        if is_proved and given == (CLIENT_ID, SECRET, grant["redirect_uri"]):
            self.reply(
                200, {"access_token": "opener", "id_token": self.server.id_token(aud=CLIENT_ID)}
            )
        else:
            self.reply(400, {"error": "invalid_grant"})

    def reply(self, status, body):
        is_page = isinstance(body, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        self.end_headers()
        self.wfile.write((body if is_page else json.dumps(body)).encode())

    def log_message(self, *details):
        pass
