"""Asks real shells what they would complete.

`bash`, `zsh` and `fish` each take the commands that load the completions, some unfinished command
lines and a folder to work in. For each line they give the candidates, with their descriptions.
"""

import os
import pty
import re
import select
import subprocess
import tempfile
import tty
from pathlib import Path

from harness import ENVIRONMENT, PATIENCE

Candidates = dict[str, str]

# What the start-up files print when the shell is ready for the next line.
READY = "<ready>"

# Ctrl-T puts every candidate in place of the last word; Ctrl-Y prints the line and clears it.
BASHRC = f"""
PS1=
bind '"\\C-t": insert-completions'
bind -x '"\\C-y": echo "<line>$READLINE_LINE{READY}"; READLINE_LINE='
echo '{READY}'
"""

# Ctrl-T lists the candidates and clears the line.
ZSHRC = f"""
PS1=
unsetopt always_last_prompt
zstyle ':completion:*' list-grouped false
list() {{ zle -R; print -n '<list>'; zle list-choices; zle -R; print -n '{READY}'; BUFFER= }}
greet() {{ print -n '{READY}' }}
zle -N list
zle -N zle-line-init greet
bindkey -e '^T' list
"""


def environment(home: str) -> dict[str, str]:
    """Keeps the user's settings out, and the shell's own files in a scratch folder."""
    return {"PATH": ENVIRONMENT["PATH"], "HOME": home, "TERM": "xterm", "LC_ALL": "C.UTF-8"}


def read_screen(terminal: int) -> str:
    shown = b""
    while READY.encode() not in shown:
        if not select.select([terminal], [], [], PATIENCE)[0]:
            raise TimeoutError(f"the shell is stuck after {shown!r}")
        shown += os.read(terminal, 1)
    return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]|[\a\r]|" + READY, "", shown.decode())


def type_at(shell: str, start_up: str, entries: list[str], folder: Path) -> list[str]:
    """Types each entry at an interactive shell, and gives what the terminal showed for it."""
    terminal, far_end = pty.openpty()
    tty.setraw(far_end)
    with tempfile.TemporaryDirectory() as home:
        Path(home, f".{shell}rc").write_text(start_up, "utf-8")
        with subprocess.Popen(
            # Both leave the system's start-up files unread.
            ["zsh", "-d"] if shell == "zsh" else ["bash", "--rcfile", f"{home}/.bashrc"],
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            cwd=folder,
            env=environment(home) | {"COLUMNS": "200", "LINES": "100"},
            start_new_session=True,
        ) as process:
            os.close(far_end)
            try:
                read_screen(terminal)
                screens = []
                for keys in entries:
                    os.write(terminal, keys.encode())
                    screens.append(read_screen(terminal))
                return screens
            finally:
                process.kill()
                os.close(terminal)


def bash(load: str, lines: list[str], folder: Path) -> list[Candidates]:
    def candidates(line: str, screen: str) -> Candidates:
        after = screen.split("<line>")[1]
        inserted = "" if after == line else after[line.rindex(" "):]
        return dict.fromkeys(inserted.split(), "")

    screens = type_at("bash", load + BASHRC, [f"{line}\x14\x19" for line in lines], folder)
    return list(map(candidates, lines, screens))


def zsh(load: str, lines: list[str], folder: Path) -> list[Candidates]:
    def candidates(screen: str) -> Candidates:
        # The list stands between two copies of the line. Undescribed candidates share a row.
        rows = [row.partition(" -- ") for row in screen.split("<list>")[1].split("\n")[1:-1]]
        return {word: text.strip() for words, _, text in rows for word in words.split()}

    screens = type_at("zsh", load + ZSHRC, [f"{line}\x14" for line in lines], folder)
    return [candidates(screen) for screen in screens]


def fish(load: str, lines: list[str], folder: Path) -> list[Candidates]:
    script = f"{load}\nfor line in $argv; complete --do-complete $line; echo '{READY}'; end"
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.run(
            ["fish", "--no-config", "--command", script, *lines],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env=environment(home),
            timeout=PATIENCE,
            check=True,
        ).stdout.decode()
    return [
        dict(row.partition("\t")[::2] for row in answer.splitlines())
        for answer in printed.split(READY + "\n")[:-1]
    ]
