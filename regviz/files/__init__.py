"""Reading tables, reading and writing scenes, and exporting a fit as CSV or as a Python script."""
