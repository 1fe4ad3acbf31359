"""The pages. Each module keeps its own `urlpatterns`, which `frontend.urls` gathers."""

from django.urls import register_converter

from frontend.converters import DailyVariantConverter, VariantConverter

register_converter(VariantConverter, "variant")
register_converter(DailyVariantConverter, "daily_variant")
