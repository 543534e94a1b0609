"""The parser. It calls sema as it goes, so its result is the typed tree."""
