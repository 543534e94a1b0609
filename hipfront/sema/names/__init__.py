"""What a name means, who may use it, and whether it depends on a template's parameter.

Scopes are never closed, because a template is parsed long after its definition. Instead a declaration knows
its position among the tokens, and lookup passes over those that come after the token being parsed.
"""
