from django import template

register = template.Library()


@register.filter
def clock(ms: int) -> str:
    """Milliseconds as players read them: 4:07, or 1:04:07."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
