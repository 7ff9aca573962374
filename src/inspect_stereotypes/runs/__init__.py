"""Finding and reading logs, and which runs count."""
