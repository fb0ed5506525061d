"""From typed code to Python functions."""
