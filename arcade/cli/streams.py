"""Standard output and error, which can be full, closed or missing."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

_READER_LEFT = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


class Output(io.TextIOBase):
    """A stream whose failure never stops a command halfway. It keeps the error, and drops what follows."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = None if stream is None or stream.closed else stream
        self._error: OSError | None = None
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="replace")

    @property
    def failure(self) -> OSError | None:
        """Why text was lost. A reader that stops early, as `head` does, has had all that it wants."""
        error = self._error
        return None if not error or isinstance(error, BrokenPipeError) or error.errno == _READER_LEFT else error

    def write(self, text: str) -> int:
        if self._stream:
            try:
                self._stream.write(text)
            except OSError as error:
                self._give_up(self._stream, error)
        elif not self._error:
            self._error = OSError(errno.EBADF, os.strerror(errno.EBADF))
        return len(text)

    def flush(self) -> None:
        if self._stream and not self._stream.closed:
            try:
                self._stream.flush()
            except OSError as error:
                self._give_up(self._stream, error)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def _give_up(self, stream: TextIO, error: OSError) -> None:
        self._stream = None
        self._error = error
        with suppress(OSError):
            stream.close()  # or Python tries again as it exits, and changes the exit status


def reserve_standard_descriptors() -> None:
    """A file opened later would take a closed stream's number, and with it whatever a C library prints."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
