"""The public surface of the installed Begum: each name and flag, with how it is called.

A release writes its own down with `python tests/release/surface.py > tests/release/surface.json`.
"""

import enum
import inspect
import json
from collections.abc import Mapping
from importlib import import_module

import typer.main
from typing_extensions import is_typeddict

from begum.cli.app import app

MODULES = ("begum", "begum.rules", "begum.coach")
GROWING = {"begum.coach.VERSION"}  # documented to change


def surface():
    """Each entry is a list, to which a later version may add only what is optional."""
    found = dict(_command("begum", typer.main.get_command(app)))
    for module in map(import_module, MODULES):
        for name in module.__all__:
            found.update(_export(f"{module.__name__}.{name}", getattr(module, name)))
    return found


def _export(path, value):
    if is_typeddict(value):
        yield path, []
        for key in value.__annotations__:
            yield f"{path}[{key}]", []
    elif inspect.isclass(value):
        yield from _class(path, value)
    elif inspect.isfunction(value):
        yield path, _parameters(value)
    elif isinstance(value, Mapping):
        yield path, []
        for key, item in value.items():
            yield f"{path}[{key}]", [repr(item)]
    else:
        yield path, [] if path in GROWING else [repr(value)]


def _class(path, cls):
    yield path, [] if issubclass(cls, enum.Enum) else _parameters(cls)
    for base in cls.__mro__[1:-1]:
        if base.__module__ == "builtins" or base.__module__.startswith("begum"):
            yield f"{path} is a {base.__name__}", []
    members = {}
    for owner in reversed(cls.__mro__):
        if owner.__module__.startswith("begum"):
            members |= dict.fromkeys(inspect.get_annotations(owner)) | vars(owner)
    for name in members:
        if not name.startswith("_"):
            member = getattr(cls, name, None)
            if inspect.isfunction(member) or inspect.ismethod(member):
                yield f"{path}.{name}()", _parameters(member)
            else:
                yield (
                    f"{path}.{name}",
                    [repr(member.value)] if isinstance(member, enum.Enum) else [],
                )


def _parameters(function):
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "") + str(each.replace(annotation=each.empty))
        for each in inspect.signature(function).parameters.values()
    ]


def _command(path, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield path, [each.name + ("" if each.required else f"={each.default!r}") for each in arguments]
    for option in command.params:
        if option not in arguments:
            takes = "nothing" if option.is_flag else "values" if option.multiple else "a value"
            usage = "required" if option.required else f"default={_plain(option.default)!r}"
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{path} {flag}", [f"takes {takes}", usage]
            if option.envvar:
                yield f"{path} ${option.envvar}", [option.opts[0]]
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _command(f"{path} {name}", subcommand)


def _plain(default):
    return default.value if isinstance(default, enum.Enum) else default


if __name__ == "__main__":
    lines = (f"  {json.dumps(key)}: {json.dumps(usage)}" for key, usage in surface().items())
    print("{", ",\n".join(lines), "}", sep="\n")
