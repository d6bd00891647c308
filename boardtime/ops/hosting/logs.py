"""One JSON object a line, or plain words on a terminal. Secrets are left out."""

import json
import logging
import re
from datetime import UTC, datetime

# Tokens, keys in reset links, and the password in an address.
SECRETS = re.compile(
    r"\b[0-9a-f]{40}\b|(?<=/reset/)[\w-]{30,}|(?<=/card/)[\w-]+|(?<=:)[^\s/:@]+(?=@)"
)


class Formatter(logging.Formatter):
    def __init__(self, structured: bool) -> None:
        super().__init__()
        self.structured = structured

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        request = getattr(record, "request", None)
        if route := getattr(request, "resolver_match", None):
            for name, value in route.kwargs.items():
                if name in ("token", "key"):
                    message = message.replace(value, "…")
        time = datetime.fromtimestamp(record.created, UTC)
        entry = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": SECRETS.sub("…", message),
        }
        if record.exc_info:
            entry["traceback"] = SECRETS.sub("…", self.formatException(record.exc_info))
        if self.structured:
            return json.dumps(entry)
        return " ".join(map(str, entry.values()))
