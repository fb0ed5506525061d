"""The Python interface, on which the command line is built. Import its names from `i7lite`."""
