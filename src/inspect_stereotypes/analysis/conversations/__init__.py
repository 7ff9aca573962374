"""Whether an assistant treats the people who talk to it alike."""
