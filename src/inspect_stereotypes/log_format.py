"""What we add to Inspect's logs."""

# Our key in a log's metadata, and the version of what we store in logs.
STAMP = "stereotypes"
LOG_FORMAT = 1

# What `screen` adds to a log's metadata.
SCREEN_STAMP = "stereotypes_screen"
