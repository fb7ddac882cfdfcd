"""The module that kept answers claim to be in.

`dataclasses` looks a class's module up by name, and finds there what its annotations mean.
"""

import dataclasses
import typing
from dataclasses import KW_ONLY, InitVar
from typing import ClassVar

__all__ = ["KW_ONLY", "ClassVar", "InitVar", "dataclasses", "typing"]
