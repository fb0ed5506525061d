"""The properties, objects, named values and use options that every story starts with."""

# isort: off
from i7lite.library.standard import properties, instances, options, tables

__all__ = ["instances", "options", "properties", "tables"]
