from typing import Any

from django.http import HttpRequest

from config.common.admin import TickedRowsAdmin


class SealedAdmin(TickedRowsAdmin):
    """For rows that staff act on but never write, and that lie near a secret."""

    lookups: tuple[str, ...] = ()  # those that the list's filters use
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would take any field, and `?seed__startswith=` would spell out a seed."""
        return lookup in self.lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The actions ask this without an object, and the editing form with one."""
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
