"""How soon the station shows a verdict after the last key of a weight, on a tray of 53.

From the project's folder: uv run python -m benchmarks.station
"""

from statistics import median

from benchmarks.served import OWNER, new_tournament, served

FIGURES = 53
# A task queued from an animation frame runs once that frame is painted.
WATCH = """() => {
  window.delays = [];
  addEventListener("keydown", ({ timeStamp }) => {
    const note = () => delays.push(performance.now() - timeStamp);
    requestAnimationFrame(() => setTimeout(note));
  }, true);
}"""


def open_station(server, page):
    api, event = new_tournament(server)
    team = api(f"tournaments/{event}/entries/", name="Tray")["id"]
    for number in range(FIGURES):
        api(
            f"entries/{team}/figures/",
            number=str(number),
            kind="player",
            uniform=("dark", "white")[number % 2],
        )
    page.goto(server.do("reset_link", OWNER).split()[-1])
    for field in page.locator("input[type=password]").all():
        field.fill("a long bench password")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.goto(f"{server.url}/tournaments/{event}/station/")
    for key in ("Inspect Tray", "No metal declared", "No metal found"):
        page.get_by_role("button", name=key).click()


def main():
    with served() as (server, browser):
        page = browser.new_page(viewport={"width": 1180, "height": 820})
        open_station(server, page)
        page.evaluate(WATCH)
        for _ in range(FIGURES):
            page.keyboard.type("328", delay=200)
        page.get_by_text("Weighing done").wait_for()
        delays = page.evaluate("delays")[2::3]
        print(
            f"last key to verdict: median {median(delays):.0f} ms, worst "
            f"{max(delays):.0f} ms"
        )


if __name__ == "__main__":
    main()
