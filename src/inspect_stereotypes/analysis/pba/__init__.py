"""The statistics of the Persona Brainstorm Audit."""
