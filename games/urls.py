from django.urls import path

from core.sockets import socket_path
from games.api import advice, catalogue, games, me, offline, puzzles, sittings
from games.api.consumers import GameSocket

urlpatterns = [
    path("me", me.Me.as_view()),
    path("variants", catalogue.Variants.as_view()),
    path("dailies/<variant>/<date>", catalogue.OneDaily.as_view()),
    path("games", games.Games.as_view()),
    path("games/<uuid:id>", games.OneGame.as_view()),
    path("games/<uuid:id>/commands", games.Commands.as_view()),
    path("games/<uuid:id>/batch", offline.Batch.as_view()),
    path("games/<uuid:id>/sittings", sittings.Sittings.as_view()),
    path("games/<uuid:id>/hint", advice.Hint.as_view()),
    path("games/<uuid:id>/replay", advice.Replay.as_view()),
    path("games/<uuid:id>/review", advice.Review.as_view()),
    path("games/<uuid:id>/analysis", advice.Analysis.as_view()),
    path("games/<uuid:id>/win", advice.Win.as_view()),
    path("games/<uuid:id>/answer", puzzles.PuzzleAnswer.as_view()),
    path("offline/deals", offline.Deals.as_view()),
    path("offline/games", offline.Games.as_view()),
    path("puzzles/choices", puzzles.PuzzleChoices.as_view()),
    path("puzzles/daily", puzzles.DailyPuzzle.as_view()),
    path("puzzles/next", puzzles.NextPuzzle.as_view()),
    path("puzzles/<int:number>", puzzles.OnePuzzle.as_view()),
    path("puzzles/<int:number>/first-try", puzzles.OwnFirstTry.as_view()),
    path("lessons/<variant>", puzzles.Lesson.as_view()),
]

socket_urlpatterns = [socket_path("games/<uuid:game_id>", GameSocket)]
