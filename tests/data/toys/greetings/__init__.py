"""A toy evaluation, which tests/test_extending.py copies into evals/."""
