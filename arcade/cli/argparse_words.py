"""argparse's own words. It asks gettext for them, but Python comes with no catalogue that has them."""

import argparse
from collections.abc import Iterable
from typing import Any

from ..i18n import N_, _
from .columns import columns, wrapped

# Only those that our grammar can bring up, as Python 3.11 to 3.14 spell them.
WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("expected one argument"),
)


class WideHelp(argparse.HelpFormatter):
    """argparse wraps and indents by characters, and wraps at spaces alone."""

    def _format_usage(
        self, usage: str | None, actions: Iterable[argparse.Action], groups: Iterable[Any], prefix: str | None
    ) -> str:
        prefix = _("usage: ") if prefix is None else prefix
        as_wide = "#" * columns(prefix)
        return super()._format_usage(usage, actions, groups, as_wide).replace(as_wide, prefix, 1)

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrapped(text, width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in wrapped(text, width - len(indent)))


def translate_argparse() -> None:
    vars(argparse)["_"] = lambda text: _(text) if text in WORDS else text
