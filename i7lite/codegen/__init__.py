"""From typed code to Python functions."""

from i7lite.codegen.statements import compile_routine

__all__ = ["compile_routine"]
