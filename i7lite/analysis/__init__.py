"""From syntax trees to a checked world."""
