"""Joins a page's scripts, or its styles, into one file without comments.

It reads only the forms that this project writes: named imports, and `export` before a `const` or a
function. Anything else stops the start, rather than reaching a phone half understood.
"""

import posixpath
import re
from collections.abc import Callable

import rjsmin

Read = Callable[[str], str]

IMPORT = re.compile(r'^import (?:(\{[\w\s,]+\}) from )?"(\.[\w./-]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)
LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
STYLE_IMPORT = re.compile(r'^@import "([\w./-]+)";$', re.MULTILINE)


def script(page: str, read: Read) -> str:
    """Each module becomes a function of its own, run after those that it imports."""
    modules: dict[str, str] = {}

    def add(path: str, importers: tuple[str, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path} imports itself, by way of {importers[-1]}.")
        if path not in modules:
            modules[path] = wrapped(path, importers)
        return f"${list(modules).index(path)}"

    def wrapped(path: str, importers: tuple[str, ...]) -> str:
        def take(found: re.Match[str]) -> str:
            module = add(_beside(path, found[2]), (*importers, path))
            return f"const {found[1]} = {module};" if found[1] else ""

        source = read(path)
        exports = ",".join(name for _, name in EXPORT.findall(source))
        body = EXPORT.sub(r"\1", IMPORT.sub(take, source))
        if unknown := LEFT_OVER.search(body):
            raise ValueError(f"{path}: cannot join “{unknown[0]}”.")
        return f"const ${len(modules)} = (() => {{\n{body}\nreturn {{{exports}}};\n}})();"

    add(page, ())
    return str(rjsmin.jsmin("\n".join(modules.values())))


def styles(sheet: str, read: Read) -> str:
    source = STYLE_IMPORT.sub(lambda found: styles(_beside(sheet, found[1]), read), read(sheet))
    # No more than this: minifiers misread selectors inside @layer, and gzip does the rest.
    return " ".join(STYLE_COMMENT.sub("", source).split())


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
