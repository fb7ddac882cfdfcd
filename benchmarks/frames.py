"""What a frame of each real board costs the kernel, in real JupyterLab, against the usual ways to show one.

Our figure includes the game's own logic and the kernel's message handling. The peers only draw frames that
were recorded beforehand, from ready-made pictures.
"""

import json
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from time import perf_counter, process_time
from typing import Any

from benchmarks.measuring import scratch, verdict

WARM_UP, FRAMES = 30, 150
OUTPUT_FRAMES, BLITTED_FRAMES = 5, 40
MOST_IMAGES = 30


class Trial:
    """The kernel's half."""

    def __init__(self, game: str) -> None:
        scene = import_module(f"benchmarks.scenes.{game}")
        self.panel, self.frames, self.results, self.sent = scene.open_panel(), [], {}, 0
        advance, show, send = self.panel.advance, self.panel.canvas.show, self.panel.canvas.send
        self.ticks, self.marks = 0, []

        def busy_advance(seconds: float) -> None:
            self.ticks += 1
            if self.ticks in (WARM_UP, WARM_UP + FRAMES):
                self.marks.append((process_time(), perf_counter(), self.sent))
            if self.ticks > WARM_UP + FRAMES:
                self.panel.halted = True
            else:
                scene.keep_busy(self.panel)
            advance(seconds)

        def recording_show(frame: Any, running: bool, **options: bool) -> None:
            self.frames.append(frame)
            # A scene may pause for one frame between moves. The browser must keep asking all the same.
            show(frame, self.ticks <= WARM_UP + FRAMES, **options)

        def counting_send(message: Any, buffers: Any = None) -> None:
            self.sent += len(json.dumps(message)) + sum(map(len, buffers or []))
            send(message, buffers)

        self.panel.advance, self.panel.canvas.show, self.panel.canvas.send = (
            busy_advance,
            recording_show,
            counting_send,
        )

    def ours(self) -> None:
        assert not self.panel.errors, self.panel.errors
        cpu, seconds, sent = (after - before for before, after in zip(*self.marks, strict=True))
        self.results |= {"ours": cpu / FRAMES, "fps": FRAMES / seconds, "bytes": sent / seconds}

    def layers(self, count: int) -> tuple[Any, list[list[tuple[Any, float, float]]]]:
        """A background of what never moves, and for each frame the small pictures that do."""
        import numpy as np

        from questbook.screen.sprites import Frame, flatten

        frames = self.frames[-count:]
        seen = Counter(stamp for frame in frames for stamp in set(frame.stamps))
        background = flatten(
            Frame(frames[0].size, [each for each in frames[0].stamps if seen[each] == count])
        )
        pictures: dict[Any, Any] = {}
        moving = [[stamp for stamp in frame.stamps if seen[stamp] < count] for frame in frames]
        for stamp in (stamp for stamps in moving for stamp in stamps if stamp.sprite not in pictures):
            size = [
                max(1, round(abs(side * scale)))
                for side, scale in zip(stamp.sprite.size, stamp[3:5], strict=True)
            ]
            pictures[stamp.sprite] = np.array(stamp.sprite.image.resize(size))
        return np.array(background), [
            [(pictures[s.sprite], s.x - s.sprite.origin[0], s.y - s.sprite.origin[1]) for s in stamps]
            for stamps in moving
        ]

    def new_figures(self) -> None:
        import ipywidgets
        import matplotlib.pyplot as plt
        from IPython.display import display

        background, moving = self.layers(OUTPUT_FRAMES + 1)
        (width, height), output = self.panel.size, ipywidgets.Output()
        display(output)
        for number, pictures in enumerate(moving):
            if number == 1:
                began = process_time()
            with output:
                output.clear_output(wait=True)
                ax = plt.figure(figsize=(width / 100, height / 100)).add_axes((0, 0, 1, 1))
                ax.imshow(background, extent=(0, width, 0, height))
                for picture, x, y in pictures[:MOST_IMAGES]:
                    ax.imshow(picture, extent=(x, x + picture.shape[1], y, y + picture.shape[0]))
                ax.scatter(
                    [x for _, x, _ in pictures[MOST_IMAGES:]], [y for _, _, y in pictures[MOST_IMAGES:]]
                )
                ax.set(xlim=(0, width), ylim=(0, height))
                ax.set_axis_off()
                plt.show()
        self.results["output"] = (process_time() - began) / OUTPUT_FRAMES

    def open_ipympl(self) -> None:
        import matplotlib.pyplot as plt

        background, self.moving = self.layers(BLITTED_FRAMES)
        self.figure = plt.figure(figsize=[side / 100 for side in self.panel.size])
        self.figure.figimage(background)
        plt.show()

    def blit(self) -> None:
        canvas = self.figure.canvas
        canvas.draw()
        background, renderer = canvas.copy_from_bbox(self.figure.bbox), canvas.get_renderer()
        began = process_time()
        for pictures in self.moving:
            canvas.restore_region(background)
            for picture, x, y in pictures:
                renderer.draw_image(renderer.new_gc(), round(x), round(y), picture[::-1])
            canvas.blit(self.figure.bbox)
        self.results["ipympl"] = (process_time() - began) / BLITTED_FRAMES


def measure(lab: Any, game: str) -> None:
    lab.open_cells(f"from benchmarks.frames import *\ntrial = Trial({game!r})\ntrial.panel", "pass", "pass")
    lab.panel().locator("canvas[data-running=false]").wait_for()
    lab.run(lab.cells.nth(1), "trial.ours()\ntrial.new_figures()")
    lab.run(lab.cells.nth(1), "%matplotlib widget\ntrial.open_ipympl()").locator("canvas").first.wait_for()
    lab.page.wait_for_timeout(1500)
    printed = lab.run(lab.cells.nth(2), "trial.blit()\nprint(json.dumps(trial.results))")
    lab.expect(printed).to_contain_text('"ipympl"')
    found = json.loads(printed.inner_text())
    print(
        f"{game}: {1000 * found['ours']:.1f} ms a frame, "
        f"{found['fps']:.0f} frames and {found['bytes'] / 1000:.0f} kB a second; "
        f"new figure {1000 * found['output']:.0f} ms, ipympl with blitting {1000 * found['ipympl']:.1f} ms"
    )
    print(f"  to a new figure {verdict(found['ours'] / found['output'], 1 / 25)}")
    print(f"  to ipympl {verdict(found['ours'] / found['ipympl'], 0.5)}", flush=True)


def main() -> None:
    from playwright.sync_api import sync_playwright

    from tests.support.lab import Lab, Server, find_chromium

    games = sys.argv[1:] or sorted(path.stem for path in Path(__file__).with_name("scenes").glob("*.py"))
    with scratch() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = Lab.launch(playwright, find_chromium())
        for game in games:
            with Lab(browser, server) as lab:
                measure(lab, game)


if __name__ == "__main__":
    main()
