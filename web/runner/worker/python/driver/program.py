"""One program in Python, for one task."""

from __future__ import annotations

import ast
import json
import sys
from inspect import iscoroutine
from types import CodeType
from typing import Any, Callable

from pyodide.ffi import to_js  # type: ignore[import-not-found]

from .assignments import Assigning
from .entries import Entry, entries_of, outlined
from .lister import Refused, Walk, described
from .steps import Allowance, Counting, OutOfSteps
from .surroundings import IMPLICIT_NAMES, Streams, allow_depth
from .syntax import FILE_NAME, HELPERS, is_call_of, tree_of
from .tables import Probes, Tables
from .watcher import Fields, Watcher, named_functions, show

RESOURCES = {RecursionError: "stack", MemoryError: "memory", OutOfSteps: "steps"}


def kind_of(error: BaseException) -> Fields:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    message = f"{type(error).__name__}: {text}".removesuffix(": ")
    if type(error) in RESOURCES:
        return {"kind": "exhausted", "resource": RESOURCES[type(error)]}
    if isinstance(error, SystemExit):
        return {"kind": "crashed", "message": message, "misuse": "exit"}
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "unsupported", "lack": "package", "message": str(error.name)}
    # Sizes have 32 bits here. A list that is too long for that would be too long for any judge.
    if isinstance(error, OverflowError) and "index-sized" in text:
        return {"kind": "exhausted", "resource": "memory"}
    if isinstance(error, OverflowError) and ("C long" in text or "ssize_t" in text):
        return {"kind": "unsupported", "lack": "platform", "message": message}
    return {"kind": "crashed", "message": message}


def failure_of(error: BaseException) -> Fields:
    failure = kind_of(error)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        failure["line"] = error.lineno

    # The traceback is taken apart link by link. Freed whole, a long one would overflow the stack.
    link, error.__traceback__ = error.__traceback__, None
    while link:
        if link.tb_frame.f_code.co_filename == FILE_NAME:
            failure["line"] = link.tb_lineno
        link = link.tb_next
    return failure


class Program:
    def __init__(
        self, task: str, see: Callable[[object], bool], is_heard: Callable[[], bool]
    ) -> None:
        self.task = json.loads(task)
        self.is_heard = is_heard
        self.divides_as_python_2 = False
        self.is_whole = self.task["kind"] in ("run", "record") and "entry" not in self.task
        self.names: dict[str, Any] = {}
        self.earlier_names: dict[str, Any] = {}
        self.entries: dict[str, Entry] = {}
        self.tree = ast.Module([], [])
        self.code: CodeType | None = None
        self.watcher = Watcher({}, lambda sighting: see(to_js(sighting)))

    def compiled(self) -> CodeType:
        self.tree = tree_of(self.task["source"], self.task.get("isTrimmed", False))
        self.divides_as_python_2 = any(is_call_of(it, "__divide__") for it in ast.walk(self.tree))
        if self.task["kind"] == "record":
            Probes().visit(Assigning().visit(self.tree))
        if self.task.get("mostSteps"):
            Counting().visit(self.tree)
        code = compile(ast.fix_missing_locations(self.tree), FILE_NAME, "exec", dont_inherit=True)
        self.watcher.functions = named_functions(code, self.tree)
        return code

    def print(self, *values: object, **options: Any) -> None:
        """It is sent at once, since the program may never end, and skipped if nobody would see it."""
        if self.is_heard() or options.get("file") not in (None, sys.stdout):
            print(*values, **{**options, "flush": True})

    def begin(self, size: int) -> None:
        """Gives the next case its full stack and steps."""
        allow_depth(size)
        self.allowance = Allowance(self.task.get("mostSteps", 0))
        self.given.update(self.allowance.names)

    def load(self, input_length: int) -> object:
        self.streams = Streams(input_length)
        self.given = {**IMPLICIT_NAMES, **HELPERS, **self.streams.files, "print": self.print}
        self.given.update(__at__=Tables(self.watcher).at, __set__=self.watcher.assigned)
        self.names = {"__name__": "__main__", "__builtins__": self.given}
        self.begin(input_length)
        failure = None
        try:
            self.code = self.code or self.compiled()
            if self.is_whole and self.task["kind"] == "record":
                self.watcher.record()
            exec(self.code, self.names)
        except SystemExit:
            pass
        except BaseException as error:
            failure = failure_of(error)
        if self.is_whole:
            self.finish()
        else:
            self.entries = entries_of(self.names)
        return to_js(failure)

    def functions(self) -> object:
        return to_js(outlined(self.entries, self.tree))

    def call(self, entry: str, values: str) -> object:
        arguments = json.loads(values)
        self.begin(sum(abs(it) if isinstance(it, int) else len(it) for it in arguments))
        if self.task["kind"] == "record":
            self.watcher.record()
        try:
            value = getattr(self.entries[entry].make_owner(), entry)(*arguments)
        except BaseException as error:
            return to_js(failure_of(error))
        if iscoroutine(value):
            value.close()
            return to_js({"kind": "crashed", "message": "coroutine", "misuse": "async"})
        if value is None or isinstance(value, (int, float, str)):
            return to_js({"kind": "returned", "value": value, "text": repr(value)})
        return to_js({"kind": "returned", "value": [], "text": show(value)})

    def load_again(self) -> None:
        self.earlier_names = self.names
        self.load(0)

    def describe(self) -> str:
        return described(self.earlier_names)

    def walk(self, given: str, go_on: Callable[[int], bool]) -> object:
        values, bounds = json.loads(given)
        walk = Walk(bounds, go_on)
        try:
            return to_js(walk.run(self.earlier_names, self.names, values))
        except Refused as refused:
            return to_js({**walk.context(), **refused.flaw})
        except BaseException as error:
            return to_js({**walk.context(), "failure": failure_of(error)})

    def steps(self) -> int:
        return self.allowance.used()

    def finish(self) -> None:
        """Does what the end of a process would: the program's own files are flushed as they go."""
        self.streams.flush()
        self.names.clear()

    def close(self) -> None:
        self.watcher.stop()
        if self.names:
            self.finish()
