"""LSI's prompts, groups and labelled replies."""
