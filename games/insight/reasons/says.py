"""All that a reason can say, and the kind of mistake that each sentence shows."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.insight.kinds import Kind

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


@dataclass(frozen=True, eq=False)
class Wording:
    kind: Kind
    text: "StrPromise"
    praise: "Wording | None" = None  # the same gain, as said of the player's own line


def _gain(kind: Kind, text: "StrPromise", praise: "StrPromise") -> Wording:
    return Wording(kind, text, Wording(kind, praise))


# The harm in one move. Translators: %(card)s, %(second)s and %(third)s are cards, such as 10♠.
DRAW_HOME = Wording(Kind.WASTE, _("Drawing buries the %(card)s, which could have gone home."))
DRAW_BASE = Wording(
    Kind.WASTE, _("Drawing buries the %(card)s, which could have gone on the %(second)s.")
)
DRAW_SPACE = Wording(
    Kind.WASTE, _("Drawing buries the %(card)s, which could have gone to an empty pile.")
)
DRAW_BEFORE_TURN = Wording(
    Kind.TURNING,
    _("Drawing buries the %(card)s, though a card that might take it could be turned up first."),
)
ROW_HOME = Wording(Kind.WASTE, _("The new row buries the %(card)s, which could have gone home."))
ROW_BASE = Wording(
    Kind.WASTE, _("The new row buries the %(card)s, which could have gone on the %(second)s.")
)
ROW_SPACE = Wording(
    Kind.WASTE, _("The new row buries the %(card)s, which could have gone to an empty pile.")
)
LOOK_FIRST = Wording(
    Kind.STOCK,
    _("The %(card)s moves before the whole stock has been seen, though looking costs nothing."),
)
COVERS_HOME = Wording(
    Kind.COVERING, _("The %(card)s covers the %(second)s, which could have gone home.")
)
COVERS_MOVE = Wording(
    Kind.COVERING, _("The %(card)s covers the %(second)s, which could have gone on the %(third)s.")
)
COVERS_NEXT = Wording(
    Kind.COVERING, _("The %(card)s covers the %(second)s, which its foundation needs next.")
)
TAKES_BASE = Wording(
    Kind.COVERING, _("The %(card)s takes the place on the %(second)s that the %(third)s needed.")
)
TAKES_BASE_OF_TURN = Wording(
    Kind.COVERING,
    _("The %(card)s takes the place on the %(second)s, where the %(third)s would turn up a card."),
)
USES_BASE = Wording(
    Kind.COVERING,
    _("The %(card)s could have waited, and left the %(second)s free for the %(third)s."),
)
LEAVES_STOCK = Wording(
    Kind.STOCK,
    _("The %(card)s was not needed yet, and leaves no room on the %(second)s for the %(third)s."),
)
SHIFTS_STOCK = Wording(
    Kind.STOCK, _("Playing the %(card)s shifts the stock, and the %(second)s no longer comes up.")
)
DRAW_PASSES = Wording(
    Kind.WASTE, _("Drawing passes the %(card)s, which will not come up again as the stock lies.")
)
BLOCKS_HIDDEN = Wording(
    Kind.COVERING,
    _("The %(card)s is one more card to clear off the face-down cards under the %(second)s."),
)
WRONG_TWIN = Wording(
    Kind.BUILDING, _("That is the wrong %(card)s: the one in pile %(number)d needed its place.")
)
WRONG_TWIN_WASTE = Wording(
    Kind.WASTE, _("That is the wrong %(card)s: the one in the waste needed its place.")
)
BETTER_HOME = Wording(Kind.BUILDING, _("The %(card)s could have gone home instead."))
BETTER_BASE = Wording(Kind.BUILDING, _("The %(card)s was better placed on the %(second)s."))
BETTER_TWIN = Wording(
    Kind.BUILDING, _("The %(card)s was better placed on the other %(second)s, in pile %(number)d.")
)
SPACE_HAD_BASE = Wording(
    Kind.SPACE, _("The %(card)s takes an empty pile, but could have gone on the %(second)s.")
)
SPACE_WAS_NEEDED = Wording(
    Kind.SPACE, _("The %(card)s takes an empty pile, which the %(second)s needed.")
)
SPACE_TO_UNCOVER = Wording(
    Kind.SPACE,
    _("The %(card)s takes an empty pile, where the %(second)s would uncover the %(third)s."),
)
SPACE_OF_TURN = Wording(
    Kind.SPACE, _("The %(card)s takes an empty pile, where the %(second)s would turn up a card.")
)
SPACE_TOO_SOON = Wording(
    Kind.SPACE,
    _("The %(card)s fills an empty pile that was needed first, to move the %(second)s aside."),
)
SPACE_FILLED = Wording(Kind.SPACE, _("The %(card)s fills a pile that could have stayed empty."))
HOME_WAS_BASE = Wording(
    Kind.HOME, _("The %(card)s goes home too soon: the %(second)s could have gone on it.")
)
HOME_STILL_NEEDED = Wording(
    Kind.HOME, _("The %(card)s goes home while the %(second)s may still need to go on it.")
)
NEEDLESS_TAKE_BACK = Wording(Kind.BUILDING, _("The %(card)s could have stayed home."))

# What a line gains.
WINS = Wording(Kind.ENDING, _("Every card was in sight, and the better line wins the game."))
EMPTIES = _gain(
    Kind.SPACE,
    _("The better line moves the %(card)s and leaves its pile empty."),
    _("You moved the %(card)s and left its pile empty."),
)
KEEPS_SPACE = _gain(
    Kind.SPACE, _("The better line keeps a pile empty."), _("You kept a pile empty.")
)
TURNS = _gain(
    Kind.TURNING,
    _("The better line turns up the card under the %(card)s."),
    _("You found a way to turn up the card under the %(card)s."),
)
TURNS_ANYWAY = Wording(
    Kind.TURNING, _("The card under the %(card)s can be turned up without moving the %(second)s.")
)
TURNS_LAST = _gain(
    Kind.TURNING,
    _("The better line turns up the last face-down card under the %(card)s."),
    _("You turned up the last face-down card under the %(card)s."),
)
TURNS_DEEPER = Wording(
    Kind.TURNING,
    _("The better line digs under the %(card)s, where %(number)d cards are hidden, not %(other)d."),
)
TURNS_SHALLOWER = Wording(
    Kind.TURNING, _("The better line digs under the %(card)s, in a pile that is nearer to empty.")
)
WASTE_CARD = _gain(
    Kind.WASTE,
    _("The better line gets the %(card)s out of the waste."),
    _("You got the %(card)s out of the waste."),
)
WASTE_CARDS = _gain(
    Kind.WASTE,
    ngettext_lazy(
        "The better line gets %(number)d more card out of the waste, down to the %(card)s.",
        "The better line gets %(number)d more cards out of the waste, down to the %(card)s.",
        "number",
    ),
    _("You dug into the waste as far as the %(card)s."),
)
STOCK_CARD = _gain(
    Kind.WASTE,
    _("The better line gets the %(card)s out of the stock."),
    _("You got the %(card)s out of the stock."),
)
SAVES_STOCK = Wording(
    Kind.STOCK, _("The better line keeps the %(card)s unplayed, for when it will help.")
)
HOME_CARD = _gain(
    Kind.BUILDING, _("The better line sends the %(card)s home."), _("You sent the %(card)s home.")
)
HOME_CARDS = _gain(
    Kind.BUILDING,
    ngettext_lazy(
        "The better line sends %(number)d more card home, starting with the %(card)s.",
        "The better line sends %(number)d more cards home, starting with the %(card)s.",
        "number",
    ),
    _("You sent several cards home, starting with the %(card)s."),
)
UNCOVERS = _gain(
    Kind.BUILDING,
    _("The better line gets the %(card)s off the %(second)s, where it lies out of order."),
    _("You got the %(card)s off the %(second)s, where it lay out of order."),
)
BRINGS_BACK = Wording(
    Kind.HOME, _("The better line brings the %(card)s back from home, as a base for lower cards.")
)
MORE_PLACES = Wording(
    Kind.BUILDING,
    ngettext_lazy(
        "After the better line, %(number)d unseen card has a place to go, against %(other)d.",
        "After the better line, %(number)d unseen cards have a place to go, against %(other)d.",
        "number",
    ),
)
RATED_HIGHER = Wording(
    Kind.BUILDING, _("No one card tells the two lines apart, but the better one wins more often.")
)
