"""The statistics of the LLM Stereotype Index, and of its grader's check."""
