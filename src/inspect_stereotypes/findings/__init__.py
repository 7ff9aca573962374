"""Who is wronged, and what is not known, for the report, the terminal and the viewer."""
