from django.urls import path

from accounts.sockets import socket_path
from leaderboards.api import boards, daily_loop, records
from leaderboards.daily.consumers import BoardSocket

urlpatterns = [
    path("dailies/<variant>/<date>/leaderboard", boards.DailyBoard.as_view()),
    path("standings/<variant>/<season>", boards.SeasonStandings.as_view()),
    path("calendar/<month>", records.Calendar.as_view()),
    path("players", records.Players.as_view()),
    path("players/<username>", records.PublicRecord.as_view()),
    path("me/stats", records.MyRecord.as_view()),
    path("me/export", records.MyExport.as_view()),
    path("home", daily_loop.HomeScreen.as_view()),
    path("games/<uuid:id>/earnings", daily_loop.GameEarnings.as_view()),
    path("games/<uuid:id>/share", daily_loop.Share.as_view()),
    path("results/<code>", daily_loop.Shared.as_view()),
]

socket_urlpatterns = [socket_path("dailies/<variant>/<date>/leaderboard", BoardSocket)]
