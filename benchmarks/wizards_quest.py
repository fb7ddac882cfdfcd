"""Wizard's Quest in real JupyterLab: frames a second, key-to-pixels time and bytes a second.

Run it with `python -m benchmarks.wizards_quest`. It needs Playwright, and Chromium on the PATH.
"""

import shutil
from collections.abc import Callable
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.lab import Lab, Server

ASKED = 30
TAPS = 20
PLAY = "from games import wizards_quest\nwizards_quest.play(seed=1)"
# From the key's own time stamp to the browser's next repaint after the canvas has been drawn on.
TIME_KEYS = """canvas => {
    window.delays = [];
    let pressed = null;
    document.addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
    new MutationObserver(() => {
        const since = pressed;
        pressed = null;
        if (since !== null) requestAnimationFrame(() => delays.push(performance.now() - since));
    }).observe(canvas, { attributeFilter: ["data-frames"] });
}"""


def measure(lab: Lab) -> None:
    traffic: list[int] = []

    def count_bytes(socket: Any) -> None:
        for direction in ("framesent", "framereceived"):
            socket.on(direction, lambda payload: traffic.append(len(payload)))

    lab.page.on("websocket", lambda socket: count_bytes(socket) if "/channels" in socket.url else None)
    lab.open_cells(PLAY)
    panel, keyboard, wait = lab.panel(), lab.page.keyboard, lab.page.wait_for_timeout
    canvas = panel.locator("canvas")

    def settle() -> None:
        wait(150)
        lab.expect(canvas).to_have_attribute("data-running", "false")

    def report(name: str, activity: Callable[[], object]) -> None:
        frames, start = lab.frames(panel), perf_counter()
        traffic.clear()
        activity()
        drawn, seconds = lab.frames(panel) - frames, perf_counter() - start
        rate = drawn / seconds
        print(
            f"{name:8} {rate:5.1f} frames a second ({rate / ASKED:.2f} of the {ASKED} asked for), "
            f"{sum(traffic) / seconds:9,.0f} bytes a second"
        )

    def cast() -> None:
        for key in "231":
            keyboard.press(key)
            wait(2200)

    canvas.focus()
    keyboard.press("n")
    settle()
    canvas.evaluate(TIME_KEYS)
    for tap in range(TAPS):
        keyboard.press("ArrowRight" if tap % 2 else "ArrowLeft")
        lab.page.wait_for_function(f"delays.length > {tap}")
        settle()
    delays = lab.page.evaluate("delays")
    keyboard.down("ArrowRight")
    report("Walking", lambda: wait(4000))
    lab.expect(panel).to_contain_text("Your turn")
    keyboard.up("ArrowRight")
    settle()
    report("Casting", cast)
    settle()
    wait(500)
    report("Idle", lambda: wait(3000))
    print(
        f"Key to pixels: median {median(delays):.0f} ms ({median(delays) * ASKED / 1000:.1f} frames), "
        f"worst {max(delays):.0f} ms, over {len(delays)} keys"
    )


def main() -> None:
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Server(scratch) as server,
        Lab(Lab.launch(playwright, shutil.which("chromium")), server) as lab,
    ):
        measure(lab)


if __name__ == "__main__":
    main()
