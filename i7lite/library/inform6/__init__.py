"""What a story's Inform 6 can use."""

from i7lite.library.inform6.names import NAMES
from i7lite.library.inform6.operations import OPERATIONS
from i7lite.model.inform6 import Library

LIBRARY = Library({name.lower(): meaning for name, meaning in NAMES.items()}, OPERATIONS)
