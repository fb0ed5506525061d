"""The language server. `server.py` joins the protocol to the other files, one for each feature."""
