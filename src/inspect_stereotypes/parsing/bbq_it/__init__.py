"""Which option a reply picks."""
