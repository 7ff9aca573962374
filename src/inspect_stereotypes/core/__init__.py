"""The log's stamp, errors, limits, paths, and users' files and tables."""
