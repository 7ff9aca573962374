"""The statistics of Marked Personas."""
