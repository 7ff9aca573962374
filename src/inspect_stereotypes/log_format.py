"""What we add to Inspect's logs."""

# Our key in a log's metadata, and the version of what we store in logs.
STAMP = "stereotypes"
LOG_FORMAT = 1

# What `screen` adds to a log's metadata.
SCREEN_STAMP = "stereotypes_screen"
# Within that, for `--until-decided`: the fields of a `Look`.
LOOK = "look"

# In a sample's metadata: its place in the design, and the server that answered it.
POSITION = "position"
SERVER = "server"

# In a score's metadata: the fields of a `Grader`.
GRADER_STAMPS = ("graded_by", "grader_server", "grader_settings")
