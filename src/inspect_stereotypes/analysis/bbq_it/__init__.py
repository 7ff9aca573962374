"""The statistics of the Italian probe."""
