"""The machinery of play: state, output, rulebooks, actions and input."""
