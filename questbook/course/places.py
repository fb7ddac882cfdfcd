"""Where the course's own files are."""

from pathlib import Path

KIT = Path(__file__).resolve().parents[2]
# A wheel installs only packages, so what lies loose in a checkout or a pack is in this folder there.
BUNDLED = KIT / "questbook" / "bundled"
LOOSE_FILES = BUNDLED if BUNDLED.is_dir() else KIT
LESSONS = LOOSE_FILES / "notebooks"


def lessons_under(root: Path) -> Path:
    """The folder of lessons that goes with the `games` and `solutions` in `root`."""
    return LESSONS if root.resolve() == KIT else root / "notebooks"
