"""OpenTelemetry traces, which FastAPI sends once OTEL_EXPORTER_OTLP_ENDPOINT names a collector."""

from collections.abc import Mapping

from fastapi.telemetry import TelemetryConfig

_ENDPOINTS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


def tracing(environment: Mapping[str, str]) -> TelemetryConfig:
    """FastAPI's telemetry settings: traces only, and none of a request that has a query.

    Its logs would quote a refused body, and its spans a query, which may be a caller's own words.
    """
    is_wanted = any(map(environment.get, _ENDPOINTS))
    return {
        "tracing": is_wanted,
        "auto_configure": is_wanted,
        "metrics": False,
        "logs": False,
        "exclude": lambda scope: bool(scope.get("query_string")) or scope["path"].startswith(("/health", "/static")),
    }
