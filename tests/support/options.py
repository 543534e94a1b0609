from hipfront.options import Options


def options_with(**changes):
    return Options(**changes)
