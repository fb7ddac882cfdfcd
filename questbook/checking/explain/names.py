"""A name or an attribute that Python could not find."""

import ast
from types import ModuleType, NoneType

from questbook.checking.explain.diagnosis import GAP, IS_NONE, NOT_UNDERSTOOD, Cause, Diagnosis
from questbook.checking.explain.site import Site, Unknown
from questbook.core.errors import did_you_mean

TAUGHT_MODULES = ("json", "random", "math", "heapq")
OFTEN_MISSPELT = ("True", "False", "None", "len", "print", "range")


def diagnose_unset_name(site: Site) -> Diagnosis:
    match site.node:
        case ast.Name(name) | ast.AugAssign(ast.Name(name)):
            subject = f"`{name}`"
        case _:
            subject = "A name"
    sentence = f"{subject} is used before this function has given it a value. Set it first, above this line."
    return Diagnosis(Cause.NO_VALUE_YET, sentence)


def diagnose_unknown_name(name: str, site: Site) -> Diagnosis:
    variables = site.frame.f_locals
    if name in getattr(variables.get("self"), "__dict__", ()):
        sentence = f"Inside a method, an attribute needs `self.` in front: `self.{name}`."
    elif name in TAUGHT_MODULES:
        sentence = f"`{name}` is a module. Run the cell that imports it, or write `import {name}`."
    elif name == "self":
        sentence = "`self` only exists in a method that has it as its first parameter."
    else:
        sentence = (
            f"Python does not know the name `{name}`. Is it spelt as it is where it gets its value? "
            "Text, outside an f-string's braces, needs quotes."
        )
        if site.is_in_an_answer:
            known = [*variables, *site.frame.f_globals, *OFTEN_MISSPELT]
            sentence += did_you_mean(name, [each for each in known if not each.startswith("__")])
    return Diagnosis(Cause.UNKNOWN_NAME, sentence, [name])


def diagnose_attribute(error: AttributeError, site: Site) -> Diagnosis:
    if error.name:
        return _no_attribute(error.obj, type(error.obj), error.name)
    # Older Pythons leave `name` and `obj` empty where an attribute could not be set.
    if isinstance(site.node, ast.Attribute):
        owner = site.node.value
        return _no_attribute(site.value(owner), site.kind(owner), site.node.attr)
    return NOT_UNDERSTOOD


def _no_attribute(owner: object, kind: type, name: str) -> Diagnosis:
    if owner is ...:
        return GAP
    if kind is Unknown:
        return NOT_UNDERSTOOD
    owners_name = owner.__name__ if isinstance(owner, type | ModuleType) else kind.__name__
    if kind is NoneType:
        sentence = IS_NONE
    elif owner is super:
        sentence = f"`super` needs its own brackets: `super().{name}(...)`."
    elif isinstance(owner, type):
        sentence = f"The class `{owners_name}` has no `.{name}`. Did you mean to use an object made from it?"
    elif isinstance(owner, ModuleType):
        sentence = f"The module `{owners_name}` has no `.{name}`. Check the spelling."
    elif hasattr(kind, name):
        sentence = f"The `.{name}` of a `{owners_name}` cannot be used or changed in this way."
    elif kind.__module__ == "builtins":
        sentence = f"A value of type `{owners_name}` has no `.{name}`."
    else:
        sentence = (
            f"This `{owners_name}` has no `.{name}`. "
            "Check the spelling, and that the class defines it or stores it on `self`."
        )
    return Diagnosis(Cause.NO_ATTRIBUTE, sentence, [owners_name, name])
