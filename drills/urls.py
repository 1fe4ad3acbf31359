from django.urls import path

from drills import api

urlpatterns = [
    path("drills", api.Drills.as_view()),
    path("drills/<uuid:drill_id>", api.OneDrill.as_view()),
    path("drills/<uuid:drill_id>/try", api.LatestTry.as_view()),
]
