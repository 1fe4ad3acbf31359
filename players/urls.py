from django.urls import path

from players.api import comparing, daily_loop, records

urlpatterns = [
    path("calendar/<month>", records.Calendar.as_view()),
    path("calendar/<month>/badge", records.MonthsBadge.as_view()),
    path("players", records.Players.as_view()),
    path("players/<username>", records.PublicRecord.as_view()),
    path("me/stats", records.MyRecord.as_view()),
    path("me/export", records.MyExport.as_view()),
    path("home", daily_loop.HomeScreen.as_view()),
    path("games/<uuid:id>/share", daily_loop.Share.as_view()),
    path("games/<uuid:id>/comparison", comparing.Comparison.as_view()),
    path("results/<code>", daily_loop.Shared.as_view()),
]
