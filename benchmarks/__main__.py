"""Times everything that users wait for: `python -m benchmarks`, or `python -m benchmarks frames checks`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

NOT_BENCHMARKS = {"__main__", "measuring", "peers"}

if __name__ == "__main__":
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}"
    )
    every = sorted({path.stem for path in Path(__file__).parent.glob("*.py")} - NOT_BENCHMARKS)
    failed = []
    for name in sys.argv[1:] or every:
        print(f"\n== {name}", flush=True)
        failed += [name] * bool(subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]))
    sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
