"""One line on the director's console."""

from dataclasses import dataclass

# By kind, in the order shown: most pressing first.
HEADINGS = {
    "draft": "Not yet published",
    "board_out": "Needs another board",
    "no_show": "Waiting for a coach",
    "late": "Running late",
    "waiver": "Waivers holding up a kickoff",
    "not_cleared": "Not cleared",
    "unsigned": "Unsigned or unconfirmed",
    "protested": "Under protest",
    "set_aside": "Postponed or suspended",
    "not_checked_in": "Not checked in",
    "tablet": "Tablets not heard from",
    "running": "On the boards",
    "out_of_service": "On the boards",
}
# These tell how things stand, and ask nothing of the director.
INFORMATION_ONLY = ("running", "out_of_service")


@dataclass(frozen=True)
class Alert:
    kind: str
    subject: str
    text: str
    # The words on its button, and where that leads.
    verb: str
    url: str

    @property
    def heading(self) -> str:
        return HEADINGS[self.kind]

    @property
    def is_pressing(self) -> bool:
        return self.kind not in INFORMATION_ONLY
