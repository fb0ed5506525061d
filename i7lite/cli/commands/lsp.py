"""`i7lite lsp`."""

from __future__ import annotations

import gc
import logging
import os
import sys
from argparse import Namespace

from i7lite.lsp.server import serve


def main(options: Namespace) -> int:
    gc.set_threshold(
        100_000, 3, 3
    )  # unlike other commands, this leaves a story behind at each edit
    if not os.environ.get("I7LITE_DEBUG"):  # or pygls prints a traceback for each refused rename
        logging.getLogger("pygls").addHandler(logging.NullHandler())
    with open(sys.stdout.fileno(), "wb", closefd=False) as replies:  # which the server closes
        return 0 if serve(options.extensions, sys.stdin.buffer, replies) else 1
