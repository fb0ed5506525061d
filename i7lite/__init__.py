"""Run and check Inform 7 stories."""
