"""`i7lite lsp`."""

from __future__ import annotations

import gc
import logging
import os
import sys
from argparse import Namespace

from i7lite.lsp.server import serve


def main(options: Namespace) -> int:
    # An analysis is garbage only as a whole, so the server collects in a lull between edits.
    # These thresholds are for when there is none.
    gc.freeze()
    gc.set_threshold(700_000, 0, 0)
    if not os.environ.get("I7LITE_DEBUG"):  # or pygls prints a traceback for each refused rename
        logging.getLogger("pygls").addHandler(logging.NullHandler())
    with open(sys.stdout.fileno(), "wb", closefd=False) as replies:  # which the server closes
        return 0 if serve(options.extensions, sys.stdin.buffer, replies) else 1
