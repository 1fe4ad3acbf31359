"""The session engine: Django's own, on a table that knows each session's player."""

from typing import Any

from django.contrib.sessions.backends import db

from accounts.models import Player, Session

PLAYER_KEY = "player"


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        # Another request may have merged this guest away. Django would take the broken reference
        # for a clash of keys, and try new keys for ever.
        session.player = Player.objects.filter(pk=data.get(PLAYER_KEY, 0)).first()
        return session

    def _validate_session_key(self, key: str | None) -> bool:
        return key is not None and key.isalnum()  # PostgreSQL will not even compare a NUL
