"""Types, declarations, and the typed tree."""
