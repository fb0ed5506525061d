"""Sentences with the verb `specifies`, which give units their notations and dimensions."""
