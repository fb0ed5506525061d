"""The phrases and adjectives that a story defines."""
