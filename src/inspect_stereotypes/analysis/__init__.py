"""Pure statistics on DataFrames. Nothing here imports Inspect."""
