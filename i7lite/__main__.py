"""`python -m i7lite`."""

from i7lite.cli.main import console

console()
