"""Conditions: sentences, actions, past tenses, and descriptions that lack a verb."""
