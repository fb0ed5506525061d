"""Reading the subset of Inform 6: `tokens`, `directives`, and then `parser` for `nodes`."""
