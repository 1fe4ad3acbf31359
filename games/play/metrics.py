from prometheus_client import Histogram

_MOVE_SECONDS = Histogram(
    "longwood_move_seconds",
    "From a command's arrival to its commit.",
    ["door"],
    buckets=(0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 5),
)
SOCKET_MOVE_SECONDS = _MOVE_SECONDS.labels("socket")
REST_MOVE_SECONDS = _MOVE_SECONDS.labels("rest")
