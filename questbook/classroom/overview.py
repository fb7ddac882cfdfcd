"""The state of a class, built up from its events, and the teacher's view of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import islice
from statistics import median
from typing import Any, NamedTuple

from questbook import course
from questbook.cards.pages import render
from questbook.checking.reference import find_mistake
from questbook.sharing.messages import Event

STUCK_SECONDS = 120
STUCK_TRIES = 3
RECENT_SECONDS = 20 * 60
AWAY_SECONDS = 60 * 60
LONGEST_EXERCISE_SECONDS = 45 * 60
QUESTIONS_SHOWN = 3
GUESSES_SHOWN = 5
MOST_QUESTIONS = 2_000
NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")


@dataclass
class Attempt:
    """`seconds` runs from the learner's pass before this one, so it includes the reading in between."""

    since: float
    tries: int = 0
    passed: bool = False
    seconds: float | None = None


@dataclass
class Learner:
    name: str
    last_pass: float
    attempts: dict[str, Attempt] = field(default_factory=dict)
    latest: Event | None = None
    unsolved: dict[str, Event] = field(default_factory=dict)
    hand: Event | None = None
    handed_in: bool = False


class Stuck(NamedTuple):
    name: str
    event: Event
    attempt: Attempt


class Question(NamedTuple):
    """`guesses` has each guess and whether it is right, with how many made it."""

    text: str
    answered: int
    guesses: list[tuple[tuple[str, bool], int]]


@dataclass
class Overview:
    learners: dict[int, Learner] = field(default_factory=dict)
    # The latest question comes last. Only a learner's first answer counts, as the rest follow the reveal.
    answers: dict[str, dict[int, Event]] = field(default_factory=dict)
    events: int = 0

    def apply(self, number: int, event: Event) -> None:
        learner = self.learners[number]
        self.events += 1
        if event.kind == "hand":
            learner.hand = event if event.ok else None
        elif event.kind == "answer":
            self.answers[event.about] = self.answers.pop(event.about, {})
            self.answers[event.about].setdefault(number, event)
            if len(self.answers) > MOST_QUESTIONS:
                del self.answers[next(iter(self.answers))]
        elif course.chapter_of(event.about):
            self._apply_check(learner, event)

    def _apply_check(self, learner: Learner, event: Event) -> None:
        attempt = learner.attempts.setdefault(event.about, Attempt(event.time))
        learner.latest = event
        if attempt.passed:
            return
        attempt.tries += 1
        learner.unsolved[event.about] = event
        if event.ok:
            del learner.unsolved[event.about]
            attempt.passed = True
            seconds = event.time - learner.last_pass
            if not event.before_joining and 0 < seconds < LONGEST_EXERCISE_SECONDS:
                attempt.seconds = seconds
            learner.last_pass = max(learner.last_pass, event.time)

    def view(self, chapter_name: str, now: float, *, names: bool, live: bool = True) -> str:
        """The body of the page. Without `names`, no name is put into it at all."""
        chapter = course.chapters().get(chapter_name) or self._busiest_chapter()
        learners = sorted(self.learners.items(), key=lambda item: item[1].name.casefold())
        return render(
            "class_view.html",
            chapter=chapter,
            columns=[self._column(name) for name in chapter.lesson_of],
            learners=learners if names else [],
            count=len(learners),
            events=self.events,
            live=live,
            names=names,
            hands=self._hands(),
            stuck=self._stuck(now) if live else [],
            mistake=self._commonest_mistake(now),
            questions=self._questions(),
            now=now,
        )

    def _busiest_chapter(self) -> course.Chapter:
        latest = [learner.latest for learner in self.learners.values() if learner.latest]
        learners_in = Counter(course.chapter_of(event.about) for event in latest)
        return max(course.chapters().values(), key=lambda chapter: learners_in[chapter])

    def _hands(self) -> list[tuple[int, Learner]]:
        """Those with a hand up, the longest wait first."""
        raised_at = {number: learner.hand.time for number, learner in self.learners.items() if learner.hand}
        numbers = sorted(raised_at, key=lambda number: raised_at[number])
        return [(number, self.learners[number]) for number in numbers]

    def _column(self, name: str) -> dict[str, Any]:
        attempts = [each.attempts[name] for each in self.learners.values() if name in each.attempts]
        times = [each.seconds for each in attempts if each.seconds is not None]
        passed = sum(each.passed for each in attempts)
        return {
            "name": name,
            "passed": passed,
            "trying": len(attempts) - passed,
            "seconds": median(times) if times else None,
        }

    def _stuck(self, now: float) -> list[Stuck]:
        stuck = []
        for learner in self.learners.values():
            event = learner.latest
            if event is None or event.about not in learner.unsolved or now - event.time >= AWAY_SECONDS:
                continue
            attempt = learner.attempts[event.about]
            if attempt.tries >= STUCK_TRIES or now - attempt.since >= STUCK_SECONDS:
                stuck.append(Stuck(learner.name, event, attempt))
        return sorted(stuck, key=lambda each: each.attempt.since)

    def _commonest_mistake(self, now: float) -> dict[str, str] | None:
        made = defaultdict(list)
        for learner in self.learners.values():
            for event in learner.unsolved.values():
                if event.mistake and now - event.time < RECENT_SECONDS:
                    made[event.about, event.mistake].append(event)
        commonest_first = sorted(made.values(), key=lambda events: (-len(events), -events[-1].time))
        for events in commonest_first:
            exercise = events[0].about
            # Only the course's own labels are shown, and never words that a learner has sent.
            mistake = find_mistake(exercise, events[0].mistake)
            if mistake is None:
                continue
            who = "One learner seems to" if len(events) == 1 else f"{_in_words(len(events))} learners"
            example = min((event.text for event in events), key=len)
            return {
                "headline": f"{who} {mistake.label}",
                "exercise": exercise,
                "note": mistake.note,
                "example": example,
            }
        return None

    def _questions(self) -> list[Question]:
        questions = []
        for text in islice(reversed(self.answers), QUESTIONS_SHOWN):
            answers = self.answers[text].values()
            guesses = Counter((answer.text, answer.ok) for answer in answers)
            questions.append(Question(text, len(answers), guesses.most_common(GUESSES_SHOWN)))
        return questions


def _in_words(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)
