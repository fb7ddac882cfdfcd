"""Shows an error in a learner's own widget callback under the cell that made the widget.

ipywidgets reports it while no cell is running, so JupyterLab would put it in a log that nobody has open.
"""

import sys
from secrets import token_hex
from typing import Any

from questbook.notebook.flaws import account_card, account_of

Message = dict[str, Any]


class CallbackErrors:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.show_traceback = shell.showtraceback
        # The request that ran each widget's cell, by the widget's id, and the card under each such cell.
        self.made_by: dict[str, Message] = {}
        self.card_ids: dict[str, str] = {}

    def note_new_widgets(self, result: object) -> None:
        widgets = sys.modules.get("ipywidgets.widgets.widget")
        if widgets is None:
            return
        request = self.shell.kernel.get_parent()["header"]
        self.made_by = {each: self.made_by.get(each, request) for each in widgets._instances}

    def show(self, *arguments: Any, **options: Any) -> None:
        message = self.shell.kernel.get_parent()
        request = self.made_by.get(message.get("content", {}).get("comm_id"))
        error = sys.exception()
        if request is None or error is None:
            self.show_traceback(*arguments, **options)
            return
        card = account_card("A function that your widget called stopped with an error.", account_of(error))
        # A second click replaces the card, and does not add another.
        is_new = request["msg_id"] not in self.card_ids
        content = {
            "data": {"text/html": card.html, "text/plain": card.text},
            "metadata": {},
            "transient": {"display_id": self.card_ids.setdefault(request["msg_id"], token_hex(8))},
        }
        kind = "display_data" if is_new else "update_display_data"
        kernel = self.shell.kernel
        kernel.session.send(kernel.iopub_socket, kind, content, parent=request)


def show_callback_errors(shell: Any) -> None:
    if hasattr(shell, "kernel"):
        errors = CallbackErrors(shell)
        shell.events.register("post_run_cell", errors.note_new_widgets)
        shell.showtraceback = errors.show
