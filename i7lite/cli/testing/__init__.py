"""Testing a story: its own scripts, RegTest files, and what they reach."""
