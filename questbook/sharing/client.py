"""The learner's side of a class. Events go into a folder, and a background thread sends them on."""

import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import msgspec

from questbook.core.errors import QuestbookError
from questbook.core.files import write_atomically
from questbook.core.store import Store
from questbook.course.folder import DATA, learner_folder
from questbook.sharing.messages import (
    MOST_EVENTS_A_MESSAGE,
    MOST_SHORT_TEXT,
    MOST_TEXT,
    Event,
    Joining,
    Report,
)

TIMEOUT_SECONDS = 8
RETRY_SECONDS = 2
PAUSE_SECONDS = 0.2
MOST_WAITING = 5_000
HAND_IN = "hand-in.zip"
# A school's web proxy cannot reach the teacher's laptop, so none is used.
OPENER = build_opener(ProxyHandler({}))


@dataclass
class Membership:
    address: str
    code: str
    name: str
    token: str
    is_sharing: bool = True


class Unreachable(QuestbookError):
    pass


class Refusal(QuestbookError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def post(member: Membership, route: str, body: bytes) -> None:
    request = Request(f"{member.address}/{route}", body, {"Authorization": f"Bearer {member.token}"})
    try:
        OPENER.open(request, timeout=TIMEOUT_SECONDS).close()
    except HTTPError as error:
        with error:
            raise Refusal(error.read(300).decode(errors="replace"), error.code) from None
    except (OSError, ValueError, HTTPException):
        raise Unreachable(
            f"Nothing answered at {member.address}. Check the address, and that you are on the right wifi."
        ) from None


def _sendable(text: str) -> str:
    """Cut to length, and with no half of a surrogate pair, which JSON cannot hold."""
    return text[:MOST_TEXT].encode(errors="replace").decode()


class Classroom:
    """One learner's folder, and the class that it has joined."""

    def __init__(self, folder: Path) -> None:
        self.store = Store(folder / DATA / "class.json", "questbook class membership", Membership)
        self.outbox = folder / DATA / "outbox"
        self._wake = threading.Event()
        self._sending = threading.Lock()
        self._sender: threading.Thread | None = None

    def membership(self) -> Membership | None:
        with suppress(QuestbookError):
            member = self.store.read()
            if member and member.is_sharing:
                return member
        return None

    def join(self, address: str, code: str, name: str) -> Membership:
        address = address.strip().rstrip("/")
        if not address.lower().startswith(("http://", "https://")):
            address = f"http://{address}"
        code = "".join(filter(str.isalnum, code)).upper()
        name = " ".join(name.split())
        before = self.store.read()
        same_class = before is not None and before.code == code
        token = before.token if before and same_class else secrets.token_urlsafe(24)
        member = Membership(address, code, name, token)
        joining = Joining(code[:MOST_SHORT_TEXT], name[:MOST_SHORT_TEXT], token)
        post(member, "join", msgspec.json.encode(joining))
        if not same_class:
            self._empty_outbox()
        self.store.write(member)
        return member

    def leave(self) -> None:
        member = self.membership()
        if member:
            member.is_sharing = False
            self.store.write(member)
        self._empty_outbox()

    def report(
        self,
        kind: Any,
        about: str = "",
        ok: bool = False,
        text: str = "",
        mistake: str = "",
        before_joining: bool = False,
    ) -> None:
        """Never waits for the network, and never fails."""
        if not self.membership():
            return
        name = f"{time.time_ns()}-{secrets.token_hex(4)}"
        event = Event(name, time.time(), kind, _sendable(about), ok, _sendable(text), mistake, before_joining)
        with suppress(OSError):
            self._queue(f"{name}.json", msgspec.json.encode(event))

    def deliver(self, content: bytes) -> None:
        """Hand work in now or, failing that, as soon as the server is back."""
        member = self.membership()
        if member is None:
            return
        with self._sending:
            (self.outbox / HAND_IN).unlink(missing_ok=True)
            try:
                post(member, "hand-in", content)
            except Unreachable:
                self._queue(HAND_IN, content)
                raise

    def resume(self) -> None:
        """Send whatever is waiting, from a thread that then waits for more."""
        self._wake.set()
        if not (self._sender and self._sender.is_alive()):
            self._sender = threading.Thread(target=self._keep_sending, daemon=True)
            self._sender.start()

    def _queue(self, name: str, content: bytes) -> None:
        self.outbox.mkdir(exist_ok=True)
        write_atomically(self.outbox / name, content, durable=False)
        self.resume()

    def _empty_outbox(self) -> None:
        for path in self.outbox.glob("*"):
            path.unlink(missing_ok=True)

    def _keep_sending(self) -> None:
        while True:
            self._wake.wait()
            member = self.membership()
            if member is None:
                return
            self._wake.clear()
            try:
                with self._sending:
                    more = self._send_some(member)
            except (QuestbookError, OSError):
                more = True
                time.sleep(RETRY_SECONDS)
            if more:
                self._wake.set()
            time.sleep(PAUSE_SECONDS)

    def _send_some(self, member: Membership) -> bool:
        """Returns whether more may be waiting. A hand-in goes once the events have gone."""
        waiting = sorted(self.outbox.glob("*.json"))
        for path in waiting[:-MOST_WAITING]:
            path.unlink(missing_ok=True)
        kept = waiting[-MOST_WAITING:]
        paths = kept[:MOST_EVENTS_A_MESSAGE]
        hand_in = self.outbox / HAND_IN
        if paths:
            events = []
            for path in paths:
                # Another kernel may have sent it, or a power cut may have left it empty.
                with suppress(FileNotFoundError, ValueError):
                    events.append(msgspec.json.decode(path.read_bytes(), type=Event))
            self._send(member, "events", msgspec.json.encode(Report(time.time(), events)), paths)
        elif hand_in.exists():
            self._send(member, "hand-in", hand_in.read_bytes(), [hand_in])
        return bool(paths)

    def _send(self, member: Membership, route: str, body: bytes, paths: list[Path]) -> None:
        try:
            post(member, route, body)
        except Refusal as refusal:
            # What the server will never take must not hold up everything behind it.
            if refusal.status not in (400, 413):
                raise
        for path in paths:
            path.unlink(missing_ok=True)


@cache
def _classroom(folder: Path) -> Classroom:
    return Classroom(folder)


def classroom() -> Classroom:
    return _classroom(learner_folder())
