"""Turns an exception into a plain sentence, at the learner's own line."""

import linecache
import re
from traceback import walk_tb
from typing import NamedTuple

from questbook.checking.guard import YOURS, AskedForInput, Stopped
from questbook.core.errors import QuestbookError, did_you_mean

MOST_MESSAGE = 300
UNEXPLAINED = "Your code stopped with an error."

# The first row whose kind and pattern fit is used. A sentence can quote the pattern's groups.
SENTENCES = [
    ("Exception", r"ellipsis|Ellipsis", "There is still a `...` gap here. Replace it with your own code."),
    (
        "UnboundLocalError",
        r"'(\w+)'",
        r"`\1` is used before this function has given it a value. Set it first, above this line.",
    ),
    (
        "NameError",
        r"'(json|random|math|heapq)'",
        r"`\1` is a module. Run the cell that imports it, or write `import \1`.",
    ),
    ("NameError", r"'self'", "`self` only exists in a method that has it as its first parameter."),
    (
        "NameError",
        r"'(\w+)'",
        r"Python does not know the name `\1`. Is it spelt as it is where it gets its value? "
        "Text, outside an f-string's braces, needs quotes.",
    ),
    (
        "TypeError",
        r"can only concatenate str|for \+=?: '(int|float)' and 'str'",
        "`+` cannot join text and a number. Put the number into the text with an f-string, or `str(...)`.",
    ),
    (
        "Exception",
        r"'NoneType'",
        "A value here is `None`. That is what you get from a function that has no `return`.",
    ),
    (
        "TypeError",
        r"'(function|method|builtin_function_or_method)'",
        "A function is being used as a value. Call it with round brackets to get its result.",
    ),
    (
        "TypeError",
        r"'(\w+)' object is not callable",
        r"Round brackets call a function, but what stands before them here is of type `\1`.",
    ),
    (
        "TypeError",
        r"(list|string|tuple) indices must be",
        r"This is a \1, so its square brackets need a position, such as `0`, and not a key or an item.",
    ),
    ("TypeError", r"'(\w+)' object is not iterable", r"This needs several values, but got one `\1`."),
    (
        "TypeError",
        r"'([A-Z]\w+)' object (is not subscriptable|does not support item)",
        r"A `\1` is an object, and not a dictionary. Reach its parts with a dot, and not square brackets.",
    ),
    ("TypeError", r"'(\w+)' object is not subscriptable", r"Square brackets cannot look inside one `\1`."),
    ("TypeError", r"(\w+)\(\) takes exactly one", r"`\1` takes one value. A pair needs brackets of its own."),
    (
        "TypeError",
        r"JSON object must be str.* not (\w+)",
        r"`json.loads` reads text, and not a `\1`.",
    ),
    ("TypeError", r"Scripted\.__call__", "The function that was passed in takes no named arguments."),
    (
        "TypeError",
        r"(\w+)\(\) takes no arguments$",
        r"`\1` has no `__init__`. It needs two underscores on each side, or `@dataclass` above the class.",
    ),
    (
        "TypeError",
        r"\b(Circle|Rectangle|Ellipse)\.__init__\(\) (takes|missing)",
        r"`\1` takes its place as one pair, `(x, y)`, then its size, and then a colour by name: `color=...`.",
    ),
    (
        "TypeError",
        r"(\w+)\.__init__\(\) missing",
        r"`\1(...)` needs a value for each parameter of its `__init__`, apart from `self`.",
    ),
    (
        "TypeError",
        r"\w+\.(\w+)\(\) takes \d+ positional arguments? but",
        r"`\1` got more arguments than it takes. In your own class, is `self` its first parameter? "
        "In a library's, give the value by name, as in `color=...`.",
    ),
    (
        "TypeError",
        r"(\w+)\(\) (missing|takes|got)",
        r"`\1` was called with arguments that do not match its parameters.",
    ),
    (
        "TypeError",
        r"'(\w+)' and '(\w+)'",
        r"This line mixes values of types `\1` and `\2`, which cannot be combined or compared that way.",
    ),
    ("TypeError", r"unhashable type: '(\w+)'", r"A `\1` cannot be a key, or go in a set. A tuple can."),
    ("KeyError", r"(.*)", r"The dictionary has no key `\1`. A key must match exactly."),
    ("IndexError", r"empty", "There is nothing in the list to take. Deal with the empty case first."),
    ("IndexError", "", "That position is past the end. Positions start at 0, and an empty list has none."),
    ("ZeroDivisionError", "", "This line divides by zero. Deal with that case before you divide."),
    ("AttributeError", r"object 'super'.* '(\w+)'", r"`super` needs its own brackets: `super().\1(...)`."),
    (
        "AttributeError",
        r"'([A-Z]\w+)' object has no attribute '(\w+)'",
        r"This `\1` has no `.\2`. Check the spelling, and that the class defines it or stores it on `self`.",
    ),
    ("AttributeError", r"'(\w+)'.* no attribute '(\w+)'", r"A value of type `\1` has no `.\2`."),
    ("ValueError", r"invalid literal for int.*: (.*)", r"`int` cannot turn `\1` into a whole number."),
    (
        "ValueError",
        r"values to unpack",
        "The names and the values differ in number. A loop over a dictionary may need `.items()`.",
    ),
    ("ValueError", r"RGBA|valid value for color", 'That is not a colour. Give text, such as `"red"`.'),
    (
        "RecursionError",
        "",
        "Too many calls were waiting at once. Either the function calls itself without end, "
        "and needs a case that returns at once, or this job is too deep for recursion.",
    ),
    ("MemoryError", "", "Your code asked for far more memory than this job needs."),
    ("ImportError", "", "Python could not import that. Check the spelling of the module and the name."),
    ("AssertionError", "", "This `assert` found something that was not true."),
    ("SystemExit", "", "Your code told Python to quit. Use `return` to leave a function."),
    ("IndentationError", "", "Check the spaces at the start of the line. Lines in one block must line up."),
    (
        "SyntaxError",
        r"invalid character '[\u2018\u2019\u201c\u201d]'",
        "That quote is curly. Type a straight one instead.",
    ),
    ("SyntaxError", "Maybe you meant '=='", "One `=` stores a value. To compare two values, write `==`."),
    ("SyntaxError", "", "Python cannot read this line. Look for a missing colon, bracket or quote."),
]


class Problem(NamedTuple):
    """An exception as plain data. `kinds` names its class and then that class's bases."""

    kinds: list[str]
    message: str
    sentence: str
    line: str = ""

    @property
    def headline(self) -> str:
        return f"{self.kinds[0]}: {self.message}" if self.message else self.kinds[0]


def explain(error: BaseException) -> Problem:
    kinds = [kind.__name__ for kind in type(error).__mro__[:-1]]
    message = str(error.msg if isinstance(error, SyntaxError) else error)[:MOST_MESSAGE]
    frames = [each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename.startswith(YOURS)]
    line = (error.text or "") if isinstance(error, SyntaxError) else ""
    sentence = _sentence(error, kinds, message)
    if frames:
        frame, number = frames[-1]
        line = linecache.getline(frame.f_code.co_filename, number)
        if sentence == UNEXPLAINED and line.lstrip().startswith("raise"):
            sentence = "Your own `raise` stopped this call."
        elif type(error) is NameError and error.name in getattr(frame.f_locals.get("self"), "__dict__", ()):
            sentence = f"Inside a method, an attribute needs `self.` in front: `self.{error.name}`."
        elif type(error) is NameError and error.name:
            known = [*frame.f_locals, *frame.f_globals, "True", "False", "None", "len", "print", "range"]
            sentence += did_you_mean(error.name, [name for name in known if not name.startswith("__")])
    return Problem(kinds, message, sentence, line.strip()[:MOST_MESSAGE])


def _sentence(error: BaseException, kinds: list[str], message: str) -> str:
    if isinstance(error, Stopped):
        return (
            f"Your code {message}, so it was stopped. That is usually an endless loop: "
            "make sure that every pass brings the loop closer to its end."
        )
    if isinstance(error, AskedForInput):
        return "There is nobody to answer `input()` here. Use the values that arrive in the parameters."
    if isinstance(error, QuestbookError):
        return str(error)
    for kind, pattern, sentence in SENTENCES:
        if kind in kinds and (match := re.search(pattern, message)):
            return match.expand(sentence)
    return UNEXPLAINED
