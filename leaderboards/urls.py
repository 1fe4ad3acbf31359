from django.urls import path

from accounts.sockets import socket_path
from leaderboards.api import boards, records
from leaderboards.daily.consumers import BoardSocket

urlpatterns = [
    path("dailies/<variant>/<date>/leaderboard", boards.DailyBoard.as_view()),
    path("standings/<variant>/<season>", boards.SeasonStandings.as_view()),
    path("calendar/<month>", records.Calendar.as_view()),
    path("players/<username>", records.PublicRecord.as_view()),
    path("me/stats", records.MyRecord.as_view()),
    path("me/export", records.MyExport.as_view()),
]

socket_urlpatterns = [socket_path("dailies/<variant>/<date>/leaderboard", BoardSocket)]
