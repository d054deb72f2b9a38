"""What one worker has printed, and what CANN has logged for it."""

import os
from contextlib import suppress

_TAIL_BYTES = 8192


class Logs:
    """`folder` is the worker's ASCEND_PROCESS_LOG_PATH. What it prints goes to `output`, in there too."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.output = os.open(os.path.join(folder, "output"), os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        self._seen: dict[str, int] = {}

    def read(self) -> str:
        """The end of what each file has gained since the last time."""
        return "\n".join(self._news(self._folder))

    def _news(self, folder: str) -> list[str]:
        news = []
        with suppress(OSError), os.scandir(folder) as entries:  # CANN rotates its files at any time.
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    news += self._news(entry.path)
                elif (size := entry.stat().st_size) > (seen := self._seen.get(entry.path, 0)):
                    self._seen[entry.path] = size
                    with open(entry.path, "rb") as file:
                        file.seek(max(seen, size - _TAIL_BYTES))
                        news.append(file.read(size - file.tell()).decode(errors="replace").strip())
        return news

    def close(self) -> None:
        os.close(self.output)


def with_last_words(message: str, log: str) -> str:
    """For a call that left no message of its own."""
    return "\n".join([message, *(f"  {line[:500]}" for line in log.splitlines()[-5:])])
