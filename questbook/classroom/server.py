"""The class server. Learners can only write, and only as themselves. The teacher's page needs its secret."""

import asyncio
import errno
import json
import logging
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import compare_digest
from typing import Any

import msgspec
import psutil
from tornado import web
from tornado.httpserver import HTTPServer
from tornado.iostream import StreamClosedError
from tornado.netutil import bind_sockets

from questbook import course
from questbook.cards.pages import render
from questbook.classroom.records import Records
from questbook.core.errors import QuestbookError
from questbook.sharing.messages import MOST_HAND_IN_BYTES, MOST_MESSAGE_BYTES, Joining, Report

MESSAGES_A_SECOND = 10
MESSAGES_AT_ONCE = 40
WRONG_CODE_DELAY = 0.5
UPDATE_SECONDS = 0.25
CLOCK_SECONDS = 10


@dataclass
class Room:
    records: Records
    join_line: str = ""
    changes: int = 0
    allowance: dict[int, tuple[float, float]] = field(default_factory=dict)

    def allows(self, learner: int) -> bool:
        now = time.monotonic()
        left, then = self.allowance.get(learner, (MESSAGES_AT_ONCE, now))
        left = min(MESSAGES_AT_ONCE, left + (now - then) * MESSAGES_A_SECOND)
        is_allowed = left >= 1
        if is_allowed:
            left -= 1
        self.allowance[learner] = (left, now)
        return is_allowed


class Handler(web.RequestHandler):
    def initialize(self, room: Room) -> None:
        self.room = room
        self.records = room.records

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Cache-Control", "no-store")

    def refuse(self, status: int, message: str) -> web.Finish:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        return web.Finish(message)


@web.stream_request_body
class FromLearner(Handler):
    """Streams the body, so that a stranger's or an oversized one is refused before it is read."""

    most_bytes = MOST_MESSAGE_BYTES
    needs_token = True

    def prepare(self) -> None:
        self.body = bytearray()
        token = self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        self.learner = self.records.learner_with(token) or 0
        if self.needs_token and not self.learner:
            raise self.refuse(401, "This class does not know you. Run the `join` line again.")
        if self.learner and not self.room.allows(self.learner):
            raise self.refuse(429, "Too many messages at once. They will be taken in a moment.")
        length = self.request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length[:20]) > self.most_bytes:
            raise self.refuse(413, f"That is over the limit of {self.most_bytes / 10**6:g} MB.")

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    async def post(self) -> None:
        try:
            await self.take()
        except (QuestbookError, ValueError) as error:
            raise self.refuse(400, str(error)) from None
        self.room.changes += 1

    async def take(self) -> None:
        raise NotImplementedError


class Join(FromLearner):
    most_bytes = 10_000
    needs_token = False

    async def take(self) -> None:
        joining = msgspec.json.decode(self.body, type=Joining)
        if not compare_digest(joining.code.encode(), self.records.code.encode()):
            await asyncio.sleep(WRONG_CODE_DELAY)
            raise self.refuse(
                403, "That is not this class's code. Copy the line from the teacher's screen again."
            )
        self.records.join(joining.name, joining.token)


class Events(FromLearner):
    async def take(self) -> None:
        self.records.add(self.learner, msgspec.json.decode(self.body, type=Report))


class HandIn(FromLearner):
    most_bytes = MOST_HAND_IN_BYTES

    async def take(self) -> None:
        self.records.keep_hand_in(self.learner, bytes(self.body))


class ForTeacher(Handler):
    def prepare(self) -> None:
        # Cookies ignore ports, so two classes on one computer need a name each.
        cookie = f"questbook-{self.records.code}"
        given = self.get_query_argument("secret", "")
        secret = given or self.get_cookie(cookie, "")
        if not compare_digest(secret.encode(), self.records.secret.encode()):
            raise self.refuse(
                403, "This is the teacher's page. Open the link that `questbook class` printed."
            )
        if given:
            # The secret moves to a cookie, so that the address bar can go on a projector.
            self.set_cookie(cookie, given, httponly=True, samesite="Strict")
            self.redirect(self.request.path)


class Page(ForTeacher):
    def get(self, kind: str) -> None:
        chapters = [chapter for chapter in course.chapters().values() if chapter.lesson_of]
        self.write(
            render("class.html", kind=kind, join_line=self.room.join_line, chapters=chapters, view=None)
        )


class Updates(ForTeacher):
    """Server-sent events, each the whole view. A browser reconnects to these by itself."""

    is_open = True

    async def get(self, kind: str) -> None:
        self.set_header("Content-Type", "text/event-stream")
        chapter = self.get_query_argument("chapter", "")
        changes_shown = -1
        shown_at = 0.0
        with suppress(StreamClosedError):
            while self.is_open:
                if changes_shown != self.room.changes or time.monotonic() - shown_at > CLOCK_SECONDS:
                    changes_shown = self.room.changes
                    shown_at = time.monotonic()
                    view = self.records.overview.view(chapter, time.time(), names=kind == "teacher")
                    self.write(f"retry: 1000\ndata: {json.dumps(view)}\n\n")
                    await self.flush()
                await asyncio.sleep(UPDATE_SECONDS)

    def on_connection_close(self) -> None:
        self.is_open = False


class LowerHand(ForTeacher):
    def post(self, number: str) -> None:
        if int(number) in self.records.overview.learners:
            self.records.lower_hand(int(number))
            self.room.changes += 1


class Front(Handler):
    def get(self) -> None:
        raise self.refuse(
            200, "You have reached the Questbook class. Run the teacher's join line in a notebook."
        )


def network_addresses() -> list[str]:
    """This computer's addresses that others in the room may be able to reach, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        is_virtual = not name.lower().startswith(("en", "eth", "wl", "wi"))
        for each in addresses:
            if name in up and each.family == socket.AF_INET:
                found.append((is_virtual, each.address))
    usable = [address for _, address in sorted(found) if not address.startswith(("127.", "169.254."))]
    return usable or ["127.0.0.1"]


async def serve(records: Records, host: str, port: int, announce: Callable[[list[str], str], None]) -> None:
    """`announce` is given the join lines and the teacher's link, once the server is listening."""
    try:
        sockets = bind_sockets(port, host, family=socket.AF_INET, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "Is a class already running? Stop it, or choose another with --port."
            raise QuestbookError(f"Port {port} is in use. {advice}") from None
        raise QuestbookError(f"{host}:{port}: {error}") from None
    port = sockets[0].getsockname()[1]
    everywhere = host == "0.0.0.0"
    addresses = network_addresses() if everywhere else [host]
    own_address = "127.0.0.1" if everywhere else host
    code = f"{records.code[:4]}-{records.code[4:]}"
    lines = [f'join("{address}:{port}", "{code}", "Your Name")' for address in addresses]
    room = {"room": Room(records, lines[0])}
    routes: list[Any] = [
        ("/", Front, room),
        ("/join", Join, room),
        ("/events", Events, room),
        ("/hand-in", HandIn, room),
        ("/(teacher|projector)", Page, room),
        ("/(teacher|projector)/updates", Updates, room),
        (r"/teacher/lower/(\d{1,6})", LowerHand, room),
    ]
    logging.getLogger("tornado.access").disabled = True
    application = web.Application(routes)
    server = HTTPServer(
        application, max_body_size=MOST_HAND_IN_BYTES, idle_connection_timeout=60, body_timeout=300
    )
    server.add_sockets(sockets)
    announce(lines, f"http://{own_address}:{port}/teacher?secret={records.secret}")
    await asyncio.Event().wait()
