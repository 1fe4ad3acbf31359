from django.urls import path

from accounts import api
from accounts.safety import api as safety

urlpatterns = [
    path("guests", api.Guests.as_view()),
    path("reports", safety.Reports.as_view()),
    path("me/blocks", safety.Blocks.as_view()),
    path("me/blocks/<username>", safety.OneBlock.as_view()),
]
