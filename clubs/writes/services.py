"""What makes a function a service."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from inspect import signature
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected

from clubs.models import Club
from clubs.writes.authority import check_named
from clubs.writes.consequences import Consequences
from clubs.writes.scope import Scope, scope_of

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

RETRIES = 3

_under_way: ContextVar[Consequences | None] = ContextVar("change", default=None)
_last_step: ContextVar[Callable[[], None]] = ContextVar("last step", default=lambda: None)


def service(change: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Runs a function `changing` the first of its arguments that belongs to a club."""
    parameters = signature(change)

    @wraps(change)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        given = parameters.bind(*args, **kwargs)
        given.apply_defaults()
        if "by" in given.arguments:
            check_named(given.arguments["by"])
        with changing(next(filter(None, map(scope_of, [*args, *kwargs.values()])), None)):
            return change(*args, **kwargs)

    return guarded


@contextmanager
def changing(scope: Scope | None) -> Iterator[None]:
    """One transaction, in which nobody else can change the club or start or end its matches.

    Whatever it writes has its `Consequences` before it commits. Changes may be nested.
    """
    with transaction.atomic():
        outer = _under_way.get()
        if scope is None:
            yield
        elif outer and outer.club_id == scope.club_id:
            with outer.within(scope):
                yield
        else:
            Club.objects.lock(scope.club_id)
            consequences = Consequences(scope.club_id)
            token = _under_way.set(consequences)
            try:
                with connection.execute_wrapper(consequences.watch), consequences.within(scope):
                    yield
                    consequences.tell_subjects()
                consequences.follow()
            finally:
                _under_way.reset(token)
        if outer is None:
            _last_step.get()()


@contextmanager
def ending_changes_with(step: Callable[[], None]) -> Iterator[None]:
    """Meanwhile, whatever `step` writes is committed with each change, or not at all."""
    token = _last_step.set(step)
    try:
        yield
    finally:
        _last_step.reset(token)


def all_or_nothing() -> AbstractContextManager[None]:
    """Makes several services one step of the change that is under way, if one is."""
    outer = _under_way.get()
    return changing(Scope(outer.club_id)) if outer else nullcontext()


def retrying(work: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Starts again if the database breaks a deadlock. `work` must read afresh all that it uses.

    The club's lock rules them out within a club, but a login can belong to several.
    """

    @wraps(work)
    def persistent(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        for _ in range(RETRIES):
            try:
                return work(*args, **kwargs)
            except OperationalError as error:
                if not isinstance(error.__cause__, DeadlockDetected) or connection.in_atomic_block:
                    raise
        return work(*args, **kwargs)

    return persistent
