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
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from questbook.cards.pages import render
from questbook.checking.reference import reference_rules
from questbook.course import Chapter, find_quiz
from questbook.course.lesson import CHECK_CALL, Lesson
from questbook.game import turns
from questbook.screen.sprites import flatten, jpeg_address
from questbook.simulation import find_bot

LINES_A_SLIDE = 15
CHARACTERS_A_LINE = 85
PICTURE_LINES = 7
OUTPUT_LINES = 10
MOVES_SHOWN = 8
PLAY_CALL = re.compile(r"\.play\(")
NAVIGATION = re.compile(r"^\[← .*", re.MULTILINE)
Block = tuple[str, dict[str, Any], int]


def deck(chapter: Chapter, lesson: Lesson) -> str:
    slides: list[dict[str, Any]] = []
    heading, room = "", 0
    for kind, block, lines in _blocks(chapter, lesson):
        if kind == "heading":
            heading, room = block["text"], 0
            continue
        # Half a slide of prose stays with the code or picture that it introduces.
        if room <= 0 or lines > room + (LINES_A_SLIDE // 3 if kind != "prose" else 0):
            slides.append({"heading": heading, "blocks": []})
            room = LINES_A_SLIDE
        slides[-1]["blocks"].append((kind, block))
        room -= lines
    styles = Markup(HtmlFormatter(style="friendly").get_style_defs(".highlight"))
    return render("slides.html", chapter=chapter, lesson=lesson, slides=slides, styles=styles)


def _blocks(chapter: Chapter, lesson: Lesson) -> Iterator[Block]:
    markdown = MarkdownIt("commonmark").enable("table")
    for cell in lesson.cells:
        source = cell["source"]
        if cell["cell_type"] == "code":
            yield from _code_blocks(chapter, cell)
            continue
        source = NAVIGATION.sub("", source)
        lines = source.split("\n")
        for token in markdown.parse(source):
            if token.level == 0 and token.map:
                own = lines[token.map[0] : token.map[1]]
                if token.type == "heading_open":
                    yield "heading", {"text": own[0].lstrip("# ")}, 0
                    continue
                html = _with_pictures(markdown.render("\n".join(own)), lesson.path.parent)
                length = sum(1 + len(line) // CHARACTERS_A_LINE for line in own)
                kind = "picture" if "<img" in html else "prose"
                yield kind, {"html": Markup(html)}, PICTURE_LINES if kind == "picture" else length + 1


def _code_blocks(chapter: Chapter, cell: dict[str, Any]) -> Iterator[Block]:
    source = cell["source"]
    if all(line.startswith(("from ", "import ")) for line in source.splitlines()):
        return
    if source.startswith("quiz("):
        quiz = find_quiz(_argument(source))
        question, _, code = quiz.question.partition("\n")
        choices = sorted([quiz.right[0], *quiz.wrong])
        yield (
            "quiz",
            {"question": question, "code": code and _colored(code), "choices": choices, "right": quiz.right},
            2 * LINES_A_SLIDE,
        )
    elif source.startswith("predict("):
        code = dedent(_argument(source)).strip()
        yield "prediction", {"code": _colored(code)}, code.count("\n") + 4
    elif PLAY_CALL.search(source) and chapter.parts.game:
        yield "board", {"picture": _board(chapter)}, LINES_A_SLIDE - 4
    else:
        shown = "".join(
            "".join(each.get("text", each.get("data", {}).get("text/plain", ""))) for each in cell["outputs"]
        )
        lines = [] if CHECK_CALL.search(source) else shown.rstrip().split("\n")
        output = "\n".join(lines[:OUTPUT_LINES] + ["..."] * (len(lines) > OUTPUT_LINES))
        yield "code", {"code": _colored(source), "output": output}, (source + output).count("\n") + 3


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
