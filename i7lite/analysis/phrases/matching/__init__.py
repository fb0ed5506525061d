"""Matching words to the wordings of phrases, and choosing among those that fit."""
