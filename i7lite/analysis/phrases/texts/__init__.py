"""`say`, texts with substitutions, and responses."""
