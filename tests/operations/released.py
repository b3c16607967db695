"""What the packages export, in a form that can be frozen and compared with later."""

import inspect
from enum import Enum
from importlib import import_module

PACKAGES = ["catalogue", "formats", "queries", "rules", "services"]


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [f"{p.name} {p.kind.name}{'' if p.default is p.empty else ' ='}" for p in found]


def exported():
    """Each name's parameters; and for a class, those of its own public members."""
    names = {}
    for package in PACKAGES:
        module = import_module(f"scoring.{package}")
        for name in module.__all__:
            thing = getattr(module, name)
            is_enum = inspect.isclass(thing) and issubclass(thing, Enum)
            names[f"{package}.{name}"] = [] if is_enum else parameters(thing)
            owners = thing.__mro__ if inspect.isclass(thing) else ()
            for owner in (one for one in owners if one.__module__.startswith("scoring.")):
                for member in (one for one in vars(owner) if not one.startswith("_")):
                    value = inspect.getattr_static(thing, member)
                    is_method = inspect.isfunction(value)
                    names[f"{package}.{name}.{member}"] = parameters(value) if is_method else []
    return names
