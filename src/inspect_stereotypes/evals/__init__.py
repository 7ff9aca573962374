"""One thin task file per evaluation."""
