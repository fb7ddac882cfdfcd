"""One package for each chapter. A `games` folder elsewhere on the path adds its chapters to these."""

from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
