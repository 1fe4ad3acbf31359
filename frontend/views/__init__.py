"""The pages. Each module keeps its own `urlpatterns`, which `frontend.urls` gathers."""

from django.urls import register_converter

from frontend.converters import VariantConverter

register_converter(VariantConverter, "variant")
