"""The description of allauth's routes."""

import json

import yaml
from django.test import Client

from tests.support.api import Api, refusal


def test_every_route_that_is_listed_is_there(visitor):
    schema = json.loads(visitor.get("/api/auth/openapi.json").content)
    assert yaml.safe_load(visitor.get("/api/auth/openapi.yaml").content) == schema
    assert "/api/auth/{client}/v1/auth/provider/token" in schema["paths"]
    statuses = {}
    for path, operations in schema["paths"].items():
        for method in operations:
            for client in ("app", "browser"):
                member, browser = Api().sign_up(), Client()
                browser.cookies["sessionid"] = member.token
                address = path.replace("{client}", client)
                reply = browser.generic(
                    method, address, "{}", "application/json", headers=member.headers
                )
                statuses[method, address] = reply.status_code
    assert {route: status for route, status in statuses.items() if status in (404, 405)} == {}


def test_there_are_no_telephone_numbers(member):
    assert refusal(member.get("/api/auth/app/v1/account/phone")) == (404, "not_found")
