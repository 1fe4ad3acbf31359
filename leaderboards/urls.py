from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
socket_urlpatterns: list[URLPattern] = []
