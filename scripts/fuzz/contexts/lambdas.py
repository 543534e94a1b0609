"""Choosing a lambda's captures, and working out what its body may then name."""

from dataclasses import replace
from random import Random

from scripts.fuzz.contexts.scopes import Scope, Storage, Variable


class Captures:
    """`by_copy_only` is for a lambda that leaves the host, where Clang rejects a capture by reference."""

    def __init__(self, random: Random, outer: Scope, by_copy_only: bool) -> None:
        self.random = random
        self.by_copy_only = by_copy_only
        defaults = ["", "=", "=", "=" if by_copy_only else "&"]
        self.default = random.choice(defaults) if outer.result else ""
        self.is_mutable = random.random() < 0.25
        self.items = [self.default] if self.default else []
        self.named: set[str] = set()
        self.referable = [v for v in outer.variables if v.is_writable and v.is_reachable]
        has_this = any(v.storage is Storage.MEMBER and v.is_reachable for v in outer.variables)
        this = random.choice(["", "*this", "" if self.default == "=" else "this"]) if has_this else ""
        self.reaches_members = bool(this or self.default)
        self.variables = tuple(self.capture(variable) for variable in outer.variables)
        self.items += [this] if this else []

    def capture(self, variable: Variable) -> Variable:
        """The variable as the body sees it."""
        if variable.storage is Storage.STATIC or not variable.is_reachable:
            return variable
        if variable.storage is Storage.MEMBER:
            return replace(variable, is_reachable=self.reaches_members)
        mode = self.default
        modes = [other for other in ("=" if self.by_copy_only else "=&") if other != self.default]
        if modes and self.random.random() < (0.15 if self.default else 0.5):
            mode = self.random.choice(modes)
            dots = "..." if variable.storage is Storage.PACK else ""
            self.items.insert(
                self.random.randint(bool(self.default), len(self.items)),
                f"{mode.strip('=')}{variable.name}{dots}",
            )
            self.named.add(variable.name)
        is_writable = variable.is_writable and (mode == "&" or self.is_mutable)
        return replace(variable, is_reachable=bool(mode), is_writable=is_writable)

    def initialise(self, name: str, value: str) -> Variable:
        self.named.add(name)
        if self.referable and not self.by_copy_only and self.random.random() < 0.3:
            self.items.append(f"&{name} = {self.random.choice(self.referable).text}")
            return Variable(name, is_writable=True)
        self.items.append(self.random.choice([f"{name} = {value}", f"{name}{{{value}}}"]))
        return Variable(name, is_writable=self.is_mutable)
