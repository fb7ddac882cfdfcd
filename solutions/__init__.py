"""The reference rules of each chapter, and its known mistakes."""

from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
