"""The task of the Persona Brainstorm Audit, and its entry in the catalogue."""
