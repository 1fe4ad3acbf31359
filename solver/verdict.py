from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"  # a winning line was found
    UNWINNABLE = "unwinnable"  # a complete search found none
    UNKNOWN = "unknown"  # the search was stopped first
