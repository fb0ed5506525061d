"""Equations: `let F be given by F = ma`, and those that are set out and named like tables."""

from i7lite.analysis.equations.solving import check_equation, declare_equation, solve

__all__ = ["check_equation", "declare_equation", "solve"]
