"""Action patterns, such as `someone taking the lamp`, and particular actions as values."""
