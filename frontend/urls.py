from django.urls import include, path

urlpatterns = [
    path("", include("frontend.views.home")),
    path("", include("frontend.views.account")),
    path("", include("frontend.views.rules")),
    path("", include("frontend.views.play")),
    path("", include("frontend.views.goals")),
    path("", include("frontend.views.drills")),
    path("", include("frontend.views.results")),
    path("", include("frontend.views.reminders")),
    path("", include("frontend.views.offline")),
    path("", include("frontend.views.boards")),
    path("", include("frontend.views.records")),
    path("", include("frontend.views.races")),
    path("", include("frontend.views.ratings")),
    path("", include("frontend.views.tournaments")),
    path("", include("frontend.views.championship")),
    path("", include("frontend.views.leagues")),
    path("", include("frontend.views.clubs")),
    path("", include("frontend.views.safety")),
    path("", include("frontend.views.legal")),
    path("", include("frontend.views.robots")),
]
