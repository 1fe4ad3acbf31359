from datetime import datetime

from django import template
from django.utils import dateformat
from django.utils.html import format_html

register = template.Library()

_FORMATS = {"none": "H:i", "weekday": "D H:i", "date": r"l j F \a\t H:i"}


@register.filter
def clock(ms: int) -> str:
    """Milliseconds as players read them: 4:07, or 1:04:07."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.simple_tag
def local_time(moment: datetime, day: str = "none") -> str:
    """A time in UTC, which lib/local-time.js puts into the player's zone."""
    text = dateformat.format(moment, _FORMATS[day])
    return format_html(
        '<time datetime="{}" data-day="{}">{} UTC</time>', moment.isoformat(), day, text
    )
