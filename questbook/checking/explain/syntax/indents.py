"""Repairs to the spaces at the start of a line."""

from collections.abc import Iterator

from questbook.checking.explain.syntax.line import Line, Repair

STEP = 4
BELONGS_UNDER = {"return": "its `def`", "break": "its loop", "continue": "its loop"}
LINES_UP_WITH = {"else": "its `if`", "elif": "its `if`", "except": "its `try`", "finally": "its `try`"}
# What can take each word's place, and needs nothing above it.
STANDS_ALONE = {
    "return": "None,",
    "break": "pass",
    "continue": "pass",
    "else": "if True",
    "elif": "if",
    "except": "if ()",
    "finally": "if True",
}


def repairs(line: Line, above: list[Line], *, is_certain: bool) -> Iterator[Repair]:
    """`is_certain` if Python itself blamed the indentation."""
    word = line.first_word
    if not (is_certain or word in BELONGS_UNDER or word in LINES_UP_WITH):
        return
    if any("\t" in each[: len(each) - len(each.lstrip())] for each in line.lines):
        sentence = "Some lines here start with a tab, and some with spaces. Use spaces for all of them."
        yield Repair([each.expandtabs(STEP) for each in line.lines], line.number, sentence)
    code_above = [each for each in above if each.tokens]
    previous = code_above[0] if code_above else None
    if previous and previous.opens_a_block and (line.indent <= previous.indent or not line.tokens):
        yield from _missing_block(line, previous)
    if line.opens_a_block:
        yield _with_a_body(line)
    if line.indent % STEP == 0:
        # A block's first line sets its depth, so Python blames the next one.
        for odd in [each for each in code_above if each.indent % STEP]:
            depth = STEP * round(odd.indent / STEP)
            yield _moved(odd, depth, _misplaced(odd, depth), with_its_block=False)
    depths = dict.fromkeys([*(each.indent for each in code_above), 0])
    for depth in sorted(depths, key=lambda depth: abs(depth - line.indent)):
        if depth != line.indent:
            sentence = _misplaced(line, depth)
            yield _moved(line, depth, sentence, with_its_block=False)
            yield _moved(line, depth, sentence, with_its_block=True)


def _missing_block(line: Line, opener: Line) -> Iterator[Repair]:
    if line.first_word not in LINES_UP_WITH:
        sentence = (
            f"This is inside the `{opener.first_word}` above, so push it in by {STEP} more spaces than that."
        )
        yield _moved(line, opener.indent + STEP, sentence, with_its_block=False)
        yield _moved(line, opener.indent + STEP, sentence, with_its_block=True)
    yield _with_a_body(opener)


def _with_a_body(opener: Line) -> Repair:
    sentence = f"This `{opener.first_word}` has nothing inside it. Give it at least one line, pushed in."
    return opener.with_insertion(opener.end, " pass", sentence)


def _misplaced(line: Line, depth: int) -> str:
    word = line.first_word
    spaces = f"It starts with {line.indent} spaces, and needs {depth}."
    if word in LINES_UP_WITH:
        return f"`{word}` must line up with {LINES_UP_WITH[word]}. {spaces}"
    if word in BELONGS_UNDER and line.indent == 0:
        return f"`{word}` belongs inside {BELONGS_UNDER[word]}. Push it in, to line up with the lines there."
    if depth < line.indent:
        return f"This is pushed in further than the lines that it goes with. {spaces}"
    return f"This must line up with the other lines of its block. {spaces}"


def _moved(line: Line, depth: int, sentence: str, *, with_its_block: bool) -> Repair:
    lines = list(line.lines)
    for index in range(line.number - 1, len(lines) if with_its_block else line.number):
        each = Line(line.lines, index + 1)
        if each.text.strip() and each.indent < line.indent:
            break
        lines[index] = " " * (each.indent + depth - line.indent) + each.text.lstrip()
    return Repair(lines, line.number, sentence)


def stranded(line: Line) -> Iterator[Repair]:
    """No depth suits it, as there is nothing for it to belong to."""
    word = line.first_word
    if word in BELONGS_UNDER:
        home = "a function" if word == "return" else "a loop"
        yield line.with_token(line.tokens[0], STANDS_ALONE[word], f"`{word}` works only inside {home}.")
    if word in LINES_UP_WITH and line.opens_a_block:
        sentence = (
            f"`{word}` must come straight after the block of {LINES_UP_WITH[word]}, with nothing between."
        )
        yield line.with_token(line.tokens[0], STANDS_ALONE[word], sentence)
