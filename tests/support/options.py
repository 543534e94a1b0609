from hipfront.options import Options


def options_with(**changes):
    return Options(
        **{name: tuple(value) if isinstance(value, list) else value for name, value in changes.items()}
    )
