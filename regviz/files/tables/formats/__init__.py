"""One reader for each file format. Each turns bytes or lines into the raw cells of `raw.py`."""
