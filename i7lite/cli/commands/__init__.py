"""One module for each subcommand. Its `main` takes the options and returns the exit status."""
