"""The tasks of LSI and its grader's check, and their entries in the catalogue."""
