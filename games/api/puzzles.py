"""Routes for puzzles and lessons. Their games are started and played as any other."""

from typing import Annotated, TypedDict
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers
from core import fields
from core.descriptions import describe
from core.refusals import Refusal
from games import lessons
from games.play.snapshot import GoalView, goal_view
from games.puzzles import choosing
from games.puzzles.filters import checked_filter
from games.puzzles.ideas import Idea
from games.puzzles.snapshot import (
    Answer,
    PuzzleChoice,
    PuzzleView,
    TryView,
    choice_view,
    find_answer,
    find_first_try,
    puzzle_view,
    try_view,
)
from games.rules import VARIANTS, Variant


class LessonStepView(TypedDict):
    """One of a lesson's goals, with what to tell the player."""

    step: Annotated[int, "Of a lesson, from 1.", 1]
    title: str
    text: str
    goal: GoalView


def lesson_view(variant: Variant) -> list[LessonStepView]:
    return [
        {
            "step": at,
            "title": step.title,
            "text": step.text,
            "goal": goal_view(lessons.goal_of(step)),
        }
        for at, step in enumerate(lessons.steps_of(variant), 1)
    ]


class DailyPuzzle(APIView):
    @describe("get_the_daily_puzzle", "Get today's puzzle", {200: PuzzleView}, errors=["not_ready"])
    def get(self, request: Request) -> Response:
        return Response(puzzle_view(choosing.find_daily_puzzle()))


class PuzzleFilter(fields.Form):
    small = serializers.BooleanField(default=False, help_text="A small one, while any is left.")
    variant = serializers.ChoiceField(
        list(VARIANTS), required=False, help_text="Only of this game, even if it is hidden."
    )
    idea = serializers.ChoiceField(
        list(map(str, Idea)), required=False, help_text="Only with this idea. It is rated as usual."
    )


class NextPuzzle(APIView):
    @describe(
        "get_the_next_puzzle",
        "Get a puzzle that is new to you, near your rating",
        {200: PuzzleView},
        query=PuzzleFilter,
        errors=["not_found", "not_ready"],
    )
    def get(self, request: Request) -> Response:
        player, query = callers.find_player(request), PuzzleFilter.read(request.query_params)
        wanted = checked_filter(query.get("variant", ""), query.get("idea", ""))
        return Response(puzzle_view(choosing.find_next_puzzle(player, query["small"], wanted)))


class PuzzleChoices(APIView):
    @describe(
        "list_the_choices_of_puzzle",
        "List the games and ideas that have puzzles",
        {200: list[PuzzleChoice]},
    )
    def get(self, request: Request) -> Response:
        return Response([choice_view(wanted, count) for wanted, count in choosing.on_offer()])


class OnePuzzle(APIView):
    @describe("get_a_puzzle", "Get a puzzle", {200: PuzzleView})
    def get(self, request: Request, number: int) -> Response:
        return Response(puzzle_view(choosing.find_puzzle(number)))


class OwnFirstTry(APIView):
    @describe("get_your_first_try", "Get your first try at a puzzle", {200: TryView})
    def get(self, request: Request, number: int) -> Response:
        player = callers.require_player(request)
        return Response(try_view(find_first_try(player, choosing.find_puzzle(number))))


class PuzzleAnswer(APIView):
    @describe(
        "get_a_puzzle_s_answer",
        "Get the answer to a puzzle, once your game at it has ended",
        {200: Answer},
        errors=["forbidden"],
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(find_answer(callers.require_player(request), id))


class Lesson(APIView):
    @describe("get_a_lesson", "Get the steps of a variant's lesson", {200: list[LessonStepView]})
    def get(self, request: Request, variant: str) -> Response:
        if variant not in VARIANTS:
            raise Refusal("not_found", f"The variants are {', '.join(VARIANTS)}.")
        return Response(lesson_view(VARIANTS[variant]))
