from hipfront.options import Options


def options_with(**changes):
    options = Options()
    assert changes.keys() <= vars(options).keys()
    vars(options).update(changes)
    return options
