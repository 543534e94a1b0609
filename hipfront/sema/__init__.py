"""The rules of the language.

The parser calls these functions as it reads, and they return typed nodes and declarations. Every implicit
conversion, call and temporary becomes a node here, so code generation decides no rule of the language. A
mistake is a raised `SourceError`. All state is in one `Sema` (`context.py`), which each function takes
first. When sema needs something that was put aside, such as a template's body, it asks the parser through
`Sema.reader`.
"""
