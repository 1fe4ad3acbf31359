"""What all the lists of the admin share."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest


class TickedRowsAdmin(admin.ModelAdmin[Any]):
    """Acts on the rows that were ticked, whatever has happened to them since.

    Django filters the list again first, and says nothing of a row that no longer passes.
    """

    def response_action(
        self, request: HttpRequest, queryset: QuerySet[Any], *args: Any, **kwargs: Any
    ) -> Any:
        if request.POST.get("select_across", "0") == "0":
            queryset = self.get_queryset(request)
            ticked = set(request.POST.getlist(ACTION_CHECKBOX_NAME))
            if queryset.filter(pk__in=ticked).count() < len(ticked):
                gone = f"A chosen {self.opts.verbose_name} has been deleted"
                self.message_user(request, f"{gone} since your page was opened.", "warning")
        return super().response_action(request, queryset, *args, **kwargs)
