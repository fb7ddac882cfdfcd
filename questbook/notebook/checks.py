"""`check`: judges a live answer, keeps it, and shows the verdict."""

from questbook import cards
from questbook.checking import reference
from questbook.checking.verdict import Verdict
from questbook.keeping import record
from questbook.notebook.caller import Request
from questbook.notebook.classes import report
from questbook.notebook.judged_code import JudgedCode
from questbook.notebook.live_answers import best_attempt, how_to_get_back


def check_answer(request: Request) -> None:
    name = request.name
    attempt = best_attempt(request)
    if attempt is None:
        _untouched_card(request).show()
        return
    code = attempt.version.code
    verdict = attempt.verdict
    progress = record.keep(name, code, passed=verdict.status == "passed")
    _verdict_card(request, code, verdict, progress).show()
    mistake = verdict.failure.mistake if verdict.failure else ""
    report("check", name, verdict.status == "passed", code, mistake)


def _untouched_card(request: Request) -> cards.Card:
    name = request.name
    stub = reference.stub(request.chapter, name).source
    advice = JudgedCode(request, stub).doubt() or how_to_get_back(name, record.load())
    advice = advice or f"Write your answer and run the cell again. Stuck? Run `hint({name})` in a new cell."
    return cards.framed(cards.GREY, f"Not attempted: `{name}`", cards.line(advice))


def _verdict_card(request: Request, code: str, verdict: Verdict, progress: record.Progress) -> cards.Card:
    chapter = request.chapter
    name = request.name
    judged = JudgedCode(request, code)
    doubt = judged.doubt()
    body = cards.line(doubt) if doubt else cards.NOTHING
    if verdict.failure:
        body += cards.failure_details(verdict.failure)
    if code:
        body += judged.card()
    if not reference.is_graded(chapter):
        body += judged.stand_ins_card(progress)
    if verdict.failure:
        body += _next_steps(request, verdict)
        if reminder := how_to_get_back(name, progress):
            body += cards.line(reminder, faint=True)
        return cards.framed(cards.AMBER, f"Not yet: `{name}`", body)
    if doubt:
        return cards.framed(cards.AMBER, f"Passed, but only your earlier `{name}`", body)
    yours = [each for each in chapter.exercises if progress.of(each).passed is not None]
    tally = cards.line(f"{len(yours)} of {len(chapter.exercises)} rules in {chapter.title} are yours.")
    return cards.framed(cards.GREEN, f"Passed: `{name}`", tally + body)


def _next_steps(request: Request, verdict: Verdict) -> cards.Card:
    chapter = request.chapter
    name = request.name
    sentences = []
    if verdict.cases > 1:
        sentences.append(f"Right in {verdict.right} of {verdict.cases} cases.")
    sentences.append(f"For a nudge, run `hint({name})`.")
    if chapter.exercises[name].part in ("rule", "board") and not reference.is_graded(chapter):
        sentences.append(f"To see it on the board, run `show_me({name})`.")
    return cards.line(" ".join(sentences), faint=True)
