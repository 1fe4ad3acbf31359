"""Moderation, in Django's admin. No page of it gives away a daily that has yet to close."""

from leaderboards.admin import days, results, statistics

__all__ = ["days", "results", "statistics"]
