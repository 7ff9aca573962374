"""The check of any grader."""
