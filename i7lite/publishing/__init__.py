"""Making a web page of a story. What runs in the page is in `i7lite/page/`."""
