"""Starts a `LessonKernel` for a lesson, and Jupyter's own kernel for any other notebook."""

from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from questbook.jupyter.lesson_imports import NOTEBOOK_VARIABLE, lesson_imports

OWN_PYTHON = "python3"
KERNEL_WORDS = [
    "--IPKernelApp.kernel_class=questbook.jupyter.lesson_kernel.LessonKernel",
    "--IPKernelApp.ignore_cwd=True",
]


class LessonKernelManager(AsyncMappingKernelManager):
    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        environment = options.get("env", {})
        notebook = Path(environment.get(NOTEBOOK_VARIABLE, ""))
        kernel_name = options.get("kernel_name") or self.default_kernel_name
        if kernel_name == OWN_PYTHON and lesson_imports(notebook):
            options["extra_arguments"] = KERNEL_WORDS
            # Otherwise a learner's `types.py` would stop Python before the kernel had started.
            options["env"] = environment | {"PYTHONSAFEPATH": "1"}
        return await super().start_kernel(**options)
