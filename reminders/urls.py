from django.urls import path

from reminders import api

urlpatterns = [
    path("me/reminders", api.Reminders.as_view()),
    path("me/reminders/<int:number>", api.OneReminder.as_view()),
]
