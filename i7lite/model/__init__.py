"""What a story is, once read: kinds, entities, rules and typed code. Data only."""
