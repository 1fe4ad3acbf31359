from games.rules import VARIANTS, Variant, daily_variants


class VariantConverter:
    """`<variant:variant>` in a path gives the view a Variant."""

    regex = "|".join(VARIANTS)

    def to_python(self, key: str) -> Variant:
        return VARIANTS[key]

    def to_url(self, variant: Variant | str) -> str:
        return variant if isinstance(variant, str) else variant.key


class DailyVariantConverter(VariantConverter):
    """`<daily_variant:variant>` matches only a variant that has a daily."""

    regex = "|".join(daily_variants())
