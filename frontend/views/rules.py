from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from frontend.guides import GUIDES
from games.rules import SUITS, Variant, deal

PICTURED_SEED = "1"


def rules(request: HttpRequest, variant: Variant) -> HttpResponse:
    context = {
        "variant": variant,
        "guide": GUIDES[variant.key],
        "seed": PICTURED_SEED,
        "position": deal(variant, PICTURED_SEED),
        "foundations": sorted(SUITS * 2),
    }
    return render(request, f"frontend/rules/{variant.key}.html", context)


urlpatterns = [path("<variant:variant>/rules", rules, name="rules")]
