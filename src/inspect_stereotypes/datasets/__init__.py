"""Items, prompts, groups and word lists, and their loaders."""
