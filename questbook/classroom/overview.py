"""The state of a class, built up from its events, and the teacher's view of it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from questbook import course
from questbook.cards.pages import render
from questbook.checking.reference import teaching_note
from questbook.sharing.messages import EARLIER, Event

STUCK_SECONDS = 120
STUCK_TRIES = 3
RECENT_SECONDS = 20 * 60
LONGEST_EXERCISE_SECONDS = 45 * 60
QUESTIONS_SHOWN = 3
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
            if event.mistake != EARLIER and 0 < event.time - learner.last_pass < LONGEST_EXERCISE_SECONDS:
                attempt.seconds = event.time - learner.last_pass
            learner.last_pass = max(learner.last_pass, event.time)

    def view(self, chapter_name: str, now: float, *, names: bool, live: bool = True) -> str:
        """The body of the page. Without `names`, no name is put into it at all."""
        chapter = (
            course.chapter(chapter_name) if chapter_name in course.chapters() else self._busiest_chapter()
        )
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
            hands=sorted(
                ((n, each) for n, each in learners if each.hand),
                key=lambda item: (item[1].hand and item[1].hand.time) or 0,
            ),
            stuck=self._stuck(now) if live else [],
            mistake=self._commonest_mistake(now),
            questions=self._questions(),
            now=now,
        )

    def _busiest_chapter(self) -> course.Chapter:
        at = Counter(course.chapter_of(each.latest.about) for each in self.learners.values() if each.latest)
        return (at.most_common(1)[0][0] if at else None) or next(iter(course.chapters().values()))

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

    def _stuck(self, now: float) -> list[tuple[str, Event, Attempt]]:
        rows = [
            (each.name, each.latest, each.attempts[each.latest.about])
            for each in self.learners.values()
            if each.latest
            and each.latest.about in each.unsolved
            and now - each.latest.time < 3 * RECENT_SECONDS
        ]
        stuck = [row for row in rows if row[2].tries >= STUCK_TRIES or now - row[2].since >= STUCK_SECONDS]
        return sorted(stuck, key=lambda row: row[2].since)

    def _commonest_mistake(self, now: float) -> dict[str, str] | None:
        made = defaultdict(list)
        for learner in self.learners.values():
            for event in learner.unsolved.values():
                if event.mistake and now - event.time < RECENT_SECONDS:
                    made[event.about, event.mistake].append(event)
        for (exercise, label), events in sorted(
            made.items(), key=lambda item: (-len(item[1]), -item[1][-1].time)
        ):
            # Only the course's own labels are shown, and never words that a learner has sent.
            if note := teaching_note(exercise, label):
                count = len(events)
                who = "One learner seems to" if count == 1 else f"{_in_words(count)} learners"
                example = min((event.text for event in events), key=len)
                return {"headline": f"{who} {label}", "exercise": exercise, "note": note, "example": example}
        return None

    def _questions(self) -> list[tuple[str, int, list[tuple[tuple[str, bool], int]]]]:
        latest = list(self.answers.items())[: -QUESTIONS_SHOWN - 1 : -1]
        return [
            (question, len(its), Counter((each.text, each.ok) for each in its.values()).most_common(5))
            for question, its in latest
        ]


def _in_words(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)
