"""Every address that can be read, as the commissioner and as a coach, and the public
pages as a visitor.
"""

from statistics import median
from uuid import uuid4

from playwright.sync_api import sync_playwright

from benchmarks.hosting.client import Client, p95
from tests.support.chromium import find_chromium

# The larger data is compared by medians, which need fewer readings than a p95.
RUNS, RUNS_TO_COMPARE = 20, 7
PUBLIC = (
    "leagues/<league>/",
    "tournaments/<tournament>/",
    "stages/<stage>/",
    "stages/<bracket>/",
)
# Files and documents, which are neither pages nor lists.
FILES = (".json", ".csv", "/export/", "/exports/audit/", "api/schema/")


def summarise(heading, times):
    over = sorted(
        (name for name in times if times[name] >= 100), key=times.get, reverse=True
    )
    print(
        f"{heading}: median {median(times.values()):.0f} ms, and {len(over)} of "
        f"{len(times)} miss 100 ms"
    )
    for name in over:
        print(f"  {times[name]:5.0f} ms  {name}")


def measure(server, scene, earlier):
    """Prints the figures, and returns them for a larger run to compare itself with."""
    addresses, times, firsts = scene["addresses"], {}, {}
    runs = RUNS_TO_COMPARE if earlier else RUNS
    director = Client(server, Authorization=f"Bearer {scene['token']}")

    def change_the_event():
        name = {"name": f"Open {uuid4()}"}
        assert (
            director.timed(
                addresses["api/v1/tournaments/<tournament>/"], name, "PATCH"
            )[0]
            == 200
        )

    for who, session in scene["sessions"].items():
        client = Client(server, Cookie=f"sessionid={session}")
        for pattern, address in addresses.items():
            wanted = who == "commissioner" or pattern in ("", *PUBLIC)
            if (
                wanted
                and not pattern.endswith(FILES)
                and client.timed(address)[0] == 200
            ):
                change_the_event()
                name = f"/{pattern} as {who}"
                firsts[name], *times[name] = (
                    client.timed(address)[1] for _ in range(1 + runs)
                )
    if not earlier:
        summarise(
            "Pages and lists, p95", {name: p95(taken) for name, taken in times.items()}
        )
        summarise("The first reading after a change", firsts)
    else:
        growth = {
            name: median(times[name]) / median(earlier[name])
            for name in times.keys() & earlier.keys()
        }
        worst = max(growth, key=growth.get)
        print(
            f"Medians against the smaller data: usually {median(growth.values()):.2f} "
            "times, "
            f"at most {growth[worst]:.2f} ({worst})"
        )
        for name in (name for name in growth if growth[name] >= 2):
            print(
                f"  {median(earlier[name]):4.0f} ms, then {median(times[name]):4.0f} "
                f"ms  {name}"
            )
    visitor = Client(server)
    trivial = p95([visitor.timed("/healthz")[1] for _ in range(200)])
    print(f"/healthz: p95 {trivial:.1f} ms")
    for pattern in PUBLIC:
        first, *rest = (visitor.timed(addresses[pattern])[1] for _ in range(200))
        taken = p95([first, *rest])
        print(
            f"Public /{pattern}: p95 {taken:.1f} ms, "
            f"{taken / trivial:.1f} times /healthz, {first:.0f} ms when drawn"
        )
    if not earlier:
        print(
            "First visits, in KB: "
            f"{[first_visit(server.url + addresses[p]) // 1000 for p in PUBLIC]}"
        )
    return times


def first_visit(url):
    """Bytes received in two seconds by a browser with nothing cached, the live stream
    included.
    """
    with sync_playwright() as run:
        browser = run.chromium.launch(executable_path=find_chromium(run))
        page, whole, parts = browser.new_page(), {}, {}
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")

        def note(event):
            """For the stream, which never finishes."""
            parts[event["requestId"]] = (
                parts.get(event["requestId"], 0) + event["encodedDataLength"]
            )

        tools.on("Network.dataReceived", note)
        tools.on(
            "Network.loadingFinished",
            lambda e: whole.update({e["requestId"]: e["encodedDataLength"]}),
        )
        page.goto(url)
        page.wait_for_timeout(2000)
        return sum((parts | whole).values())
