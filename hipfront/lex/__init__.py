"""The lexer and the preprocessor."""
