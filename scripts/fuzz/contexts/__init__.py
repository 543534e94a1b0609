"""A seeded generator of valid programs whose meaning depends on where things are declared.

A program is built from the pieces in three tables. A *probe* is an expression, with declarations that go
before its template and others that go between the template and its use. A *holder* is a template with a
hole for a body, and an expression that instantiates it. A *route* is a holder in host code, whose body
launches kernels. `bodies` fills the holes with statements, lambdas, probes and uses of earlier holders, and
`programs` puts the declarations in order, with pragmas among them.

Every expression has an arithmetic type, so any piece fits in any other. The text of a piece has these holes:

    $a, $name   a new identifier, the same throughout the piece
    $A, $B      two different arithmetic types, the same throughout the piece; $F is a floating type
    $T          a type, dependent if the scope has one; $V is a value of that type
    $E, $N      any expression; a number from 1 to 9
    $H, $HD     the attributes of a function on the scope's side; those of one on both sides
    $Q          the qualifier of a holder's name
    $BODY       a function body that may use the type `T` and the value `t`
    $METHOD     one that may also use the members `m0` and `m1`; $VARIADIC, the parameter pack `pack`
    $GENERIC    the body of a generic lambda with the parameter `t`
    $DEFAULT    an expression that may use `T` and no variable
    $PRAGMA     a pragma, or nothing
"""
