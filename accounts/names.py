"""What a player may be called, and when two names are the same or look it.

The facts about characters are Unicode's (UTS 39, on security), by way of ICU.
"""

import re
import unicodedata

import icu
from django.core.exceptions import ValidationError

LONGEST_USERNAME = 30
LONGEST_NICKNAME = 20
ALIAS = "Blocked player"  # with a number, it is shown in place of a name that one has blocked

# Letters and marks that draw nothing. Controls, as of the direction of writing, are neither.
_BLANK = r"[[:Default_Ignorable_Code_Point:]\U00013441\U00013442]"
_LETTER = rf"[[[:L:][:Nd:]_]--{_BLANK}]"
_MARK = rf"[[[:Mn:][:Mc:]]--{_BLANK}]"
_MARKED_LETTER = _LETTER + _MARK + "{0,4}"  # a taller pile would reach into the rows around it
_WORD = icu.RegexPattern.compile(rf"{_MARKED_LETTER}({_MARKED_LETTER}|[.\-])*")

_HIDDEN_OVERLAY = 256  # ICU's check for a dot above an i, for which PyICU has no name
_SPOOFS = icu.SpoofChecker()
_SPOOFS.setChecks(icu.USpoofChecks.INVISIBLE | _HIDDEN_OVERLAY)
_FOLDING = icu.Normalizer2.getNFKCCasefoldInstance()

_GUEST_AND_NUMBER = re.compile(r"guest[ _.-]*[\dlo]+")  # in a look, 1 and 0 are l and o


def key_of(name: str) -> str:
    """The same for all spellings of one name: in any case or width, with accents joined or not."""
    return str(_FOLDING.normalize(name)).replace("i\u0307", "i")  # Turkish İ folds to a dotted i


def looks_of(name: str) -> tuple[str, str]:
    """How a name looks as written, and in small letters. Names that share either are look-alikes.

    One look for both would not do: `I` is like `l` and is a capital `i`, but `ali` is not `all`.
    """
    return key_of(skeleton(name)), key_of(skeleton(key_of(name)))


def tidy(typed: str) -> str:
    """The form in which a name is stored."""
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def check_spelling(word: str) -> None:
    """For a username, or one word of a nickname. With no `@`, neither is ever an email address."""
    if not _WORD.matcher(word).matches() or _SPOOFS.check(word):
        message = "Use letters, digits, and . - or _, and start with a letter or digit."
        raise ValidationError(message, "invalid")


def clean_username(typed: str) -> str:
    username = tidy(typed)
    _check_length(username, LONGEST_USERNAME)
    if " " in username:
        raise ValidationError("A username has no spaces. Try - or _ in their place.", "invalid")
    check_spelling(username)
    return username


def clean_nickname(typed: str) -> str:
    """What a guest asks to be called. Empty for no name."""
    nickname = tidy(typed)
    _check_length(nickname, LONGEST_NICKNAME)
    for word in nickname.split():
        check_spelling(word)
    if any(map(_GUEST_AND_NUMBER.fullmatch, looks_of(nickname))):
        raise ValidationError("That looks like another guest’s number.", "invalid")
    if any(look.endswith(" bot") for look in looks_of(nickname)):
        raise ValidationError("That looks like a bot’s name.", "invalid")
    if looks_of(nickname)[1].startswith(looks_of(ALIAS)[1]):
        raise ValidationError("That looks like a blocked player’s alias.", "invalid")
    return nickname


def _check_length(name: str, most: int) -> None:
    if len(name) > most:
        raise ValidationError(f"Use at most {most} characters.", "max_length")


def skeleton(name: str) -> str:
    """Each character as the one it is mistaken for, in the order that our pages show them."""
    return str(_SPOOFS.getBidiSkeleton(icu.UBiDiDirection.LTR, name))
