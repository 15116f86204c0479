"""The puzzle of a day."""

import datetime

from ._errors import NonetError
from ._library import c_integer, c_string, default_options, ffi, lib, must, text

_DAY_0 = datetime.date(1970, 1, 1).toordinal()


def daily(
    date: datetime.date | str | None = None, *, name: str = "", version: int | None = None
) -> str:
    """A newspaper's puzzle as 81 characters, harder from Monday to Sunday. By default, today's.

    A date, a name and a version give the same puzzle in every release.
    """
    if date is None:
        date = datetime.date.today()
    elif not isinstance(date, datetime.date):
        try:
            date = datetime.date.fromisoformat(date)
        except ValueError:
            raise NonetError(f"date must be like '2027-01-31', not {date!r}") from None
    if date.toordinal() < _DAY_0:
        raise NonetError("date must be in 1970 or later")
    version = lib.NONET_DAILY_VERSION if version is None else version
    version = c_integer("version", version, 1, lib.NONET_DAILY_VERSION)
    day, cells = date.toordinal() - _DAY_0, ffi.new("char[82]")
    must(lib.nonet_daily(day, c_string("name", name), version, default_options(), cells))
    return text(cells)
