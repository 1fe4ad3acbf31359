"""The kinds of mistake. Their codes are stored, so one may be added but never renamed."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Kind(TextChoices):
    COVERING = "covering", _("Covering a card that was needed")
    SPACE = "space", _("Wasting an empty pile")
    WASTE = "waste", _("Leaving a useful card behind")
    STOCK = "stock", _("Playing from the stock too soon")
    TURNING = "turning", _("Missing a card to turn up")
    HOME = "home", _("Sending a card home too soon")
    BUILDING = "building", _("Leaving the piles out of order")
    ENDING = "ending", _("Missing a win")
