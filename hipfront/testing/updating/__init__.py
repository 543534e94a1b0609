"""Writing CHECK lines from the output of a test's RUN lines."""
