"""Derives a deck of slides from a lesson. Each deck is one file that needs no network."""

import ast
import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from questbook.cards.pages import render
from questbook.checking.own_modules import attributes_named
from questbook.checking.reference import reference_rules
from questbook.checking.statements import readable_statements
from questbook.course import Chapter, find_quiz
from questbook.course.lesson import Lesson, checked_in
from questbook.game import turns
from questbook.screen.sprites import flatten, jpeg_address
from questbook.simulation import find_bot

LINES_A_SLIDE = 15
CHARACTERS_A_LINE = 85
PICTURE_LINES = 7
OUTPUT_LINES = 10
MOVES_SHOWN = 8
NAVIGATION = re.compile(r"^\[← .*", re.MULTILINE)


class Block(NamedTuple):
    """A part of a slide: its kind, what the template shows for it, and about how many lines it takes."""

    kind: str
    content: dict[str, Any]
    lines: int


def deck(chapter: Chapter, lesson: Lesson) -> str:
    slides: list[dict[str, Any]] = []
    heading = ""
    room = 0
    for block in _blocks(chapter, lesson):
        if block.kind == "heading":
            heading = block.content["text"]
            room = 0
            continue
        # Code or a picture may run over a little, to stay with the prose that introduces it.
        leeway = 0 if block.kind == "prose" else LINES_A_SLIDE // 3
        if room <= 0 or block.lines > room + leeway:
            slides.append({"heading": heading, "blocks": []})
            room = LINES_A_SLIDE
        slides[-1]["blocks"].append((block.kind, block.content))
        room -= block.lines
    styles = Markup(HtmlFormatter(style="friendly").get_style_defs(".highlight"))
    return render("slides.html", chapter=chapter, lesson=lesson, slides=slides, styles=styles)


def _blocks(chapter: Chapter, lesson: Lesson) -> Iterator[Block]:
    for cell in lesson.cells:
        if cell["cell_type"] != "code":
            yield from _prose_blocks(cell["source"], lesson.path.parent)
        elif not _only_imports(cell["source"]):
            yield _code_block(chapter, cell)


def _prose_blocks(source: str, folder: Path) -> Iterator[Block]:
    markdown = MarkdownIt("commonmark").enable("table")
    source = NAVIGATION.sub("", source)
    lines = source.split("\n")
    for token in markdown.parse(source):
        if token.level > 0 or not token.map:
            continue
        start, end = token.map
        own = lines[start:end]
        if token.type == "heading_open":
            yield Block("heading", {"text": own[0].lstrip("# ")}, 0)
            continue
        html = _with_pictures(markdown.render("\n".join(own)), folder)
        if "<img" in html:
            yield Block("picture", {"html": Markup(html)}, PICTURE_LINES)
        else:
            length = sum(1 + len(line) // CHARACTERS_A_LINE for line in own)
            yield Block("prose", {"html": Markup(html)}, length + 1)


def _only_imports(source: str) -> bool:
    return all(line.startswith(("from ", "import ")) for line in source.splitlines())


def _code_block(chapter: Chapter, cell: dict[str, Any]) -> Block:
    source = cell["source"]
    if source.startswith("quiz("):
        return _quiz_block(_argument(source))
    if source.startswith("predict("):
        code = dedent(_argument(source)).strip()
        return Block("prediction", {"code": _colored(code)}, code.count("\n") + 4)
    if _opens_a_game(source) and chapter.parts.game:
        return Block("board", {"picture": _board(chapter)}, LINES_A_SLIDE - 4)
    output = "" if checked_in(source) else _output_of(cell)
    return Block("code", {"code": _colored(source), "output": output}, (source + output).count("\n") + 3)


def _quiz_block(name: str) -> Block:
    quiz = find_quiz(name)
    question, _, code = quiz.question.partition("\n")
    content = {
        "question": question,
        "code": _colored(code) if code else "",
        "choices": sorted([quiz.right[0], *quiz.wrong]),
        "right": quiz.right,
    }
    return Block("quiz", content, 2 * LINES_A_SLIDE)


def _output_of(cell: dict[str, Any]) -> str:
    text = ""
    for output in cell["outputs"]:
        value = output.get("data", {}).get("text/plain", "")
        text += "".join(output.get("text", value))
    lines = text.rstrip().split("\n")
    if len(lines) > OUTPUT_LINES:
        lines = [*lines[:OUTPUT_LINES], "..."]
    return "\n".join(lines)


def _opens_a_game(source: str) -> bool:
    return any("play" in attributes_named(each.node) for each in readable_statements(source))


def _argument(call: str) -> str:
    return next(str(node.value) for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Constant))


def _colored(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter()))


def _with_pictures(html: str, folder: Path) -> str:
    def embedded(match: re.Match[str]) -> str:
        content = b64encode((folder / match[1]).read_bytes()).decode()
        return f'src="data:{mimetypes.guess_type(match[1])[0]};base64,{content}"'

    return re.sub(r'src="([^":]+)"', embedded, html)


@cache
def _board(chapter: Chapter) -> str:
    """The board a few moves into a game."""
    game = chapter.game.new_game(reference_rules(chapter), 1)
    list(islice(turns(game, find_bot(chapter), 1), MOVES_SHOWN))
    return jpeg_address(flatten(chapter.game.still(game), scale=1.5))


def write_slides(folder: Path, chapters: list[Chapter]) -> int:
    lessons = [(chapter, lesson) for chapter in chapters for lesson in chapter.lessons]
    for chapter, lesson in lessons:
        path = (folder / lesson.place).with_suffix(".html")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(deck(chapter, lesson).encode())
    return len(lessons)
