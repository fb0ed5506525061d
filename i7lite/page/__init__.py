"""What runs in a published page. `main.js` starts `worker.js`, which runs `player.py`."""
