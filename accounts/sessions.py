"""The session engine: Django's own, on a table that knows each session's player."""

from typing import Any

from django.contrib.sessions.backends import db

from accounts.models import Session

PLAYER_KEY = "player"


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        session.player_id = data.get(PLAYER_KEY)
        return session
