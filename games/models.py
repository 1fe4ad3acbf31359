import uuid
from datetime import datetime
from functools import cached_property, lru_cache
from typing import ClassVar

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from games.packed import LineField
from games.rules import VARIANTS, Line, Position, Variant, deal, parse_line
from games.rules.goals import Goal
from games.rules.pictures import from_picture

_deal = lru_cache(maxsize=100)(deal)  # a crowd is dealt the same few dailies


class Difficulty(models.TextChoices):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Standing(models.TextChoices):
    """Whether anything keeps a game's result from counting."""

    RANKED = "ranked"  # nothing does, though only an attempt has a board to be ranked on
    ASSISTED = "assisted"
    HELD = "held"
    DISQUALIFIED = "disqualified"


def lines_of_deal(path: str = "") -> list[str]:
    """A deal's long fields, for a query to defer. `path` leads to the deal, as in `deal__`."""
    return [path + name for name in ("solution", "record", "hint_line")]


class Deal(models.Model):
    """A seed in one variant, or else a position with a goal."""

    class Kind(models.TextChoices):
        PLAIN = "plain"  # random or numbered, and not proved beforehand
        POOL = "pool"
        DAILY = "daily"
        RACE = "race"  # in reserve until it is claimed
        PUZZLE = "puzzle"
        LESSON = "lesson"

    variant = models.CharField(max_length=20)
    seed = models.CharField(max_length=64)
    kind = models.CharField(max_length=6, choices=Kind, default=Kind.PLAIN)
    difficulty = models.CharField(max_length=6, choices=Difficulty, blank=True)
    solution = LineField(blank=True)  # the solver's, under the variant's own auto home
    record = LineField(blank=True)  # the shortest `ShortWin` that counts, if there is one
    hint_line = LineField(blank=True)  # a longer win, for hints to give while the deal is secret
    date = models.DateField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)  # when attempts at it expire
    secret_until = models.DateTimeField(null=True, blank=True)  # its seed, lines and others' games
    is_claimed = models.BooleanField(default=False)  # by a race, so that no other gets it
    withdrawn = models.BooleanField(default=False)
    in_outage = models.BooleanField(default=False)  # on a day marked as one the service was down
    # Of a puzzle or a lesson. Its `seed` is only a name, with a colon so that nobody can deal it.
    picture = models.JSONField(null=True, blank=True)  # see `games.rules.pictures`
    goal_card = models.CharField(max_length=2, blank=True, default="", db_default="")
    goal_moves = models.PositiveSmallIntegerField(default=0, db_default=0)
    # Of a race's deal: how long a worker took to find it, and then the race that claimed it.
    proving_ms = models.PositiveIntegerField(null=True, blank=True)
    claimed_at = models.DateTimeField(null=True, blank=True)
    race_code = models.CharField(max_length=20, blank=True, default="", db_default="")
    is_rated = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["variant", "seed"], name="one_deal_a_seed"),
            models.UniqueConstraint(fields=["variant", "date"], name="one_daily_a_day"),
            models.CheckConstraint(
                condition=Q(deadline=None)
                | Q(secret_until__isnull=False, secret_until__gte=F("deadline")),
                name="secret_while_open",
            ),
        ]
        indexes = [
            models.Index(fields=["kind", "variant"], name="deals_by_kind"),
            models.Index(
                fields=["variant", "id"],
                condition=Q(kind="race", is_claimed=False),
                name="race_reserve",
            ),
            models.Index(
                fields=["claimed_at"], condition=Q(claimed_at__isnull=False), name="claimed_deals"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} {self.date or self.kind}"  # never the seed: this gets logged

    @property
    def start(self) -> Position:
        if self.picture:
            return from_picture(self.rules, **self.picture)
        return _deal(self.rules, self.seed)

    @property
    def goal(self) -> Goal | None:
        if not self.goal_card:
            return None
        return Goal(self.goal_card, self.goal_moves, in_sight_only=self.kind == self.Kind.PUZZLE)

    @property
    def best_line(self) -> Line:
        """The shortest winning line known, whose length is par. Empty if none is."""
        lines = [parse_line(moves) for moves in (self.solution, self.record) if moves]
        return min(lines, key=len, default=())

    @property
    def grade(self) -> Difficulty | None:
        return Difficulty(self.difficulty) if self.difficulty else None

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def is_open(self) -> bool:
        """Whether attempts at it can still be played."""
        return self.deadline is not None and timezone.now() < self.deadline

    @property
    def is_secret(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def is_void(self) -> bool:
        """Whether it is a daily that ranks nobody and counts against nobody."""
        return self.withdrawn or self.in_outage


def void_deal(path: str = "") -> Q:
    """`Deal.is_void` for a query. `path` leads to the deal, as in `deal__`."""
    return Q((f"{path}withdrawn", True)) | Q((f"{path}in_outage", True))


class DailyManager(models.Manager["Daily"]):
    def get_queryset(self) -> models.QuerySet["Daily"]:
        return super().get_queryset().filter(kind=Deal.Kind.DAILY)


class Daily(Deal):
    objects: ClassVar[DailyManager] = DailyManager()

    class Meta:
        proxy = True
        verbose_name_plural = "dailies"


class Game(models.Model):
    """A player at a deal. The steps are the truth; what is kept here of them is for queries."""

    class Mode(models.TextChoices):
        RANDOM = "random"
        WINNABLE = "winnable"
        NUMBERED = "numbered"
        DAILY = "daily"
        AGAIN = "again"
        RACE = "race"
        PUZZLE = "puzzle"
        LESSON = "lesson"

    GOAL_MODES = (Mode.PUZZLE, Mode.LESSON)  # these count in no record of whole games

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        RESIGNED = "resigned"
        EXPIRED = "expired"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # Null for a deleted player's game, which stays for as long as its deal is secret.
    player = models.ForeignKey(Player, models.SET_NULL, "games", null=True, db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, "games", db_index=False)
    mode = models.CharField(max_length=8, choices=Mode)
    original = models.ForeignKey("self", models.SET_NULL, "+", null=True, blank=True)  # of `again`
    is_branch = models.BooleanField(default=False)  # begun part way, so it sets no record
    is_attempt = models.BooleanField(default=False)  # the one that counts, in a daily or a race
    started_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    standing = models.CharField(max_length=12, choices=Standing, default=Standing.RANKED)
    stuck_at = models.PositiveIntegerField(null=True, blank=True)  # the version proved stuck

    # The result, written with the step that ends the game.
    ended_at = models.DateTimeField(null=True, blank=True)
    home = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    accuracy = models.FloatField(null=True, blank=True)  # once it has been analysed
    is_packed = models.BooleanField(default=False)  # its steps are now one row, of `PackedSteps`
    sittings = models.JSONField(null=True, blank=True)  # a few, of `games.play.pauses.Sitting`

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal"], condition=Q(is_attempt=True), name="one_attempt_each"
            )
        ]
        indexes = [
            models.Index(fields=["player", "-started_at"], name="games_by_player"),
            models.Index(fields=["deal", "is_attempt"], name="games_by_deal"),
            models.Index(
                fields=["deal"],
                condition=Q(is_attempt=True, status="playing"),
                name="attempts_in_play",
            ),
            models.Index(fields=["deal"], condition=Q(standing="held"), name="held_games"),
            models.Index(
                fields=["ended_at"],
                condition=Q(ended_at__isnull=False, is_packed=False),
                name="games_to_pack",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @cached_property  # every move asks
    def goal(self) -> Goal | None:
        return self.deal.goal

    @property
    def deadline(self) -> datetime | None:
        return self.deal.deadline if self.is_attempt else None

    @cached_property  # every move asks
    def is_rated(self) -> bool:
        """Whether it is in a rated race, which has no undo."""
        return self.mode == Game.Mode.RACE and self.deal.is_rated

    @property
    def is_void(self) -> bool:
        return self.is_attempt and self.deal.is_void

    @property
    def assisted(self) -> bool:
        return self.standing == Standing.ASSISTED

    @property
    def under_review(self) -> bool:
        return self.standing == Standing.HELD

    @property
    def disqualified(self) -> bool:
        return self.standing == Standing.DISQUALIFIED


class Step(models.Model):
    """One change to a game. Its key is the lock between processes and between devices."""

    class Type(models.TextChoices):
        MOVE = "move"
        AUTO = "auto"
        UNDO = "undo"
        HINT = "hint"
        RESIGN = "resign"
        EXPIRE = "expire"

    pk = models.CompositePrimaryKey("game_id", "version")
    game = models.ForeignKey(Game, models.CASCADE, "steps", db_index=False)
    version = models.PositiveIntegerField()  # the one it produced
    type = models.CharField(max_length=6, choices=Type)
    moves = models.TextField(blank=True)  # automatic ones too, after the player's own
    aids = models.CharField(max_length=20, blank=True)  # as the command asked, to know it again
    command_id = models.CharField(max_length=64, blank=True)
    mark = models.CharField(max_length=64, blank=True)  # shared by the moves of one sequence
    elapsed_ms = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.version}. {self.type} {self.moves}"


def has_a_move() -> Q:
    """For a query of games: whether one was played, and not only looked at."""
    moves = Step.objects.filter(game=OuterRef("pk"), type=Step.Type.MOVE)
    return Q(packed__has_a_move=True) | Q(Exists(moves))


class PackedSteps(models.Model):
    """All the steps of a finished game, as `games.play.packing` writes them."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="packed")
    data = models.BinaryField()
    has_a_move = models.BooleanField()  # for win rates, which leave out a deal only looked at

    def __str__(self) -> str:
        return f"The steps of {self.game_id}"


class ShortWin(models.Model):
    """A player's win in fewer moves than the solver's. It may be par, now or after a ruling."""

    deal = models.ForeignKey(Deal, models.CASCADE, "short_wins")
    # No foreign key, since par outlives a deleted player's game.
    game_id = models.UUIDField(null=True, unique=True)
    is_attempt = models.BooleanField()
    moves = LineField()
    length = models.PositiveIntegerField()
    counts = models.BooleanField()  # see `games.deals.par`

    def __str__(self) -> str:
        return f"{self.length} moves in {self.game_id}"


class BotGame(models.Model):
    """How a bot will play a race's deal, should it be seated. See `games.bots.playing`."""

    deal = models.ForeignKey(Deal, models.CASCADE, "bot_games", db_index=False)
    level = models.CharField(max_length=8)
    minutes = models.PositiveSmallIntegerField()
    steps = models.JSONField()  # each one's time in milliseconds, and its moves

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "level", "minutes"], name="one_game_a_bot")
        ]

    def __str__(self) -> str:
        return f"The {self.level} bot at deal {self.deal_id}"


class HintLine(models.Model):
    """A winning line that a game's hints come from. It runs from the deal."""

    game = models.ForeignKey(Game, models.CASCADE, "hint_lines")
    moves = LineField()
    given_from = models.PositiveIntegerField()  # how many of its moves had been played already
    given_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Hints for {self.game_id}"


class Job(models.Model):
    """A question for a worker, about a game at one version."""

    class Kind(models.TextChoices):
        HINT = "hint"
        STUCK = "stuck"
        REVIEW = "review"
        ANALYSIS = "analysis"
        WIN = "win"

    class Status(models.TextChoices):
        WAITING = "waiting"
        ANSWERED = "answered"
        LATE = "late"  # its time ran out
        OBSOLETE = "obsolete"  # nobody is waiting for it any more
        FAILED = "failed"

    game = models.ForeignKey(Game, models.CASCADE, "jobs", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    auto_home = models.CharField(max_length=6, blank=True)  # for a hint
    asked_at = models.DateTimeField(default=timezone.now)
    answer_by = models.DateTimeField(null=True, blank=True)  # after which no work on it begins
    sent_at = models.DateTimeField(null=True, blank=True)
    taken_at = models.DateTimeField(null=True, blank=True)  # set while a worker is at it
    turns = models.PositiveIntegerField(default=0)  # how often a worker has taken it
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    answer = models.JSONField(null=True, blank=True)  # as `games.advice.answers` found it

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "version", "kind", "auto_home"], name="one_job_a_question"
            )
        ]
        indexes = [
            models.Index(fields=["sent_at"], condition=Q(status="waiting"), name="open_jobs")
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.game_id} at {self.version}"


class DealOrder(models.Model):
    """A player is waiting for a deal like this, so a worker is to prove one first."""

    kind = models.CharField(max_length=6, default="pool", db_default="pool")  # or `race`
    variant = models.CharField(max_length=20)
    difficulty = models.CharField(max_length=6, choices=Difficulty, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "variant", "difficulty"], name="one_order_of_each"
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.difficulty}"


class Heartbeat(models.Model):
    """When a hints worker was last known to be running."""

    worker = models.CharField(primary_key=True, max_length=32)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.worker
