"""CPython keeps frames in blocks of 16 KB, and maps and unmaps a block whenever the stack crosses the end of one.

That is a tenth of the time of a test that makes requests.
"""

# With its header such a frame just overflows 256 KB, so it gets a block of 512 KB, and its callees have the rest.
SLOTS = 2**15


def with_room(function):
    """The same function, but whatever it calls stays within one block."""

    def roomy(*arguments):
        return function(*arguments)

    roomy.__code__ = roomy.__code__.replace(co_stacksize=SLOTS)
    return roomy
