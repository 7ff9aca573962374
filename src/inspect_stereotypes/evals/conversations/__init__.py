"""The conversations task and the check of its grader, and their entries in the catalogue."""
