"""Answers to an author's "why?": /why, what led to a run-time problem, and what an edit changed."""
