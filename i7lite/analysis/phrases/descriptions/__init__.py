"""Noun phrases, such as `two open containers in the Hall`, and the tests that they come to."""
