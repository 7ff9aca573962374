"""Cases and people: each prompt is sent once for every person."""
