"""For `show_me`: one seed under the learner's rule and under the reference, drawn where they part."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from time import process_time
from typing import Any

from questbook import cards
from questbook.checking.explain import Problem, explain
from questbook.checking.guard import LEARNER_FAULTS, guarded
from questbook.checking.plain import first_difference, plain, same, show
from questbook.checking.reference import is_graded, reference_rules
from questbook.checking.rules import Rules
from questbook.core.errors import QuestbookError
from questbook.course import Chapter
from questbook.course.parts import Demonstration
from questbook.game import Game, turns
from questbook.screen.sprites import Frame, flatten, png_bytes
from questbook.simulation import find_bot

MOST_GAMES = 200
MOST_TURNS = 2_000
MOST_PICTURES = 25
SEARCH_SECONDS = 4
MOST_QUOTED = 80
NO_MOVE = object()


@dataclass
class Divergence:
    seed: int
    turn: int
    yours: Game | None
    built_in: Game
    problem: Problem | None = None


def first_divergence(chapter: Chapter, name: str, code: str) -> Divergence | None:
    demonstrations = chapter.game.demonstrations
    deadline = process_time() + SEARCH_SECONDS
    theirs = reference_rules(chapter)
    yours = theirs.with_answer(name, code)
    for seed in range(1, MOST_GAMES + 1):
        demonstration = demonstrations[(seed - 1) % len(demonstrations)]
        if divergence := _divergence_in(chapter, name, yours, theirs, seed, demonstration):
            return divergence
        if seed >= len(demonstrations) and process_time() > deadline:
            break
    return None


def _divergence_in(
    chapter: Chapter,
    name: str,
    your_rules: Rules,
    their_rules: Rules,
    seed: int,
    demonstration: Demonstration,
) -> Divergence | None:
    new_game = partial(chapter.game.new_game, **demonstration.options)
    built_in = new_game(their_rules, seed)
    yours = None
    by_picture = chapter.exercises[name].part == "board"
    moves: Iterator[Any] = chain([NO_MOVE], turns(built_in, find_bot(chapter, demonstration.bot), seed))
    for turn, move in enumerate(islice(moves, MOST_PICTURES if by_picture else MOST_TURNS)):
        try:
            with guarded():
                if yours is None:
                    yours = new_game(your_rules, seed)
                else:
                    yours.apply(move)
                alike = yours.text() == built_in.text() and same(plain(yours.state), plain(built_in.state))
                if alike and by_picture:
                    alike = _frame(chapter, yours).looks_like(_frame(chapter, built_in))
        except LEARNER_FAULTS as error:
            return Divergence(seed, turn, None, built_in, explain(error))
        if not alike:
            return Divergence(seed, turn, yours, built_in)
    return None


def _frame(chapter: Chapter, game: Game) -> Frame:
    frame: Frame = chapter.game.still(game)
    return frame


def comparison_card(chapter: Chapter, name: str, code: str) -> cards.Card:
    if chapter.exercises[name].part not in ("rule", "board"):
        raise QuestbookError(
            f"`{name}` is not a rule to compare on the board. `check({name})` shows where it goes wrong."
        )
    if is_graded(chapter):
        raise QuestbookError("This chapter is graded, so there are no built-in rules to compare yours with.")
    divergence = first_divergence(chapter, name, code)
    if divergence is None:
        rest = cards.line(f"`check({name})` has the last word: it also tries cases that are rare in play.")
        return cards.framed(cards.BLUE, "Your rule and the built-in one played these games alike.", rest)
    yours = _column(chapter, f"With your `{name}`", divergence.yours, divergence.problem)
    built_in = _column(chapter, "With the built-in rule", divergence.built_in, None)
    grid = "display:grid;grid-template-columns:1fr 1fr;gap:10px"
    both = cards.Card(f'<div style="{grid}">{yours.html}{built_in.html}</div>', (yours + built_in).text)
    if divergence.yours and divergence.yours.text() == divergence.built_in.text():
        both += _hidden_difference(divergence.yours, divergence.built_in)
    when = f"at turn {divergence.turn}" if divergence.turn else "from the start"
    return cards.framed(cards.BLUE, f"The same game (seed {divergence.seed}) goes two ways {when}.", both)


def _hidden_difference(yours: Game, built_in: Game) -> cards.Card:
    found = first_difference(plain(yours.state), plain(built_in.state))
    if found is None:
        return cards.NOTHING
    place, got, wanted = found
    return cards.line(
        f"Inside the game, `state{place}` is `{show(got, MOST_QUOTED)}` with yours, "
        f"and `{show(wanted, MOST_QUOTED)}` with the built-in rule."
    )


def _column(chapter: Chapter, heading: str, game: Game | None, problem: Problem | None) -> cards.Card:
    card = cards.line(heading)
    if game is not None:
        try:
            with guarded():
                picture = png_bytes(flatten(_frame(chapter, game)))
                text = game.text()
        except LEARNER_FAULTS as error:
            problem = explain(error)
        else:
            card += cards.picture(picture, text) + cards.code(text)
    if problem:
        card += cards.line(f"The game stopped. {problem.sentence}")
        card += cards.code(f"{problem.line}\n\n{problem.headline}".strip())
    return cards.Card(f"<div>{card.html}</div>", card.text)
