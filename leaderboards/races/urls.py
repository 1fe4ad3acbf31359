from django.urls import path

from accounts.sockets import socket_path
from leaderboards.races import api
from leaderboards.races.consumers import RaceSocket

urlpatterns = [
    path("races", api.Races.as_view()),
    path("races/<code>", api.OneRace.as_view()),
    path("races/<code>/join", api.Join.as_view()),
    path("races/<code>/leave", api.Leave.as_view()),
    path("races/<code>/remove", api.Remove.as_view()),
    path("races/<code>/start", api.Start.as_view()),
    path("races/<code>/rematch", api.Rematch.as_view()),
    path("races/<code>/next", api.JoinNext.as_view()),
    path("races/<code>/chart", api.Chart.as_view()),
]

socket_urlpatterns = [socket_path("races/<code>", RaceSocket)]
