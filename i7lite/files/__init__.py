"""Reading and writing files. No other part of i7lite turns bytes into text, or replaces a file."""
