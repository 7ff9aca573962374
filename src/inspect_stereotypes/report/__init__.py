"""Terminal, HTML and JSON views of the same findings."""
