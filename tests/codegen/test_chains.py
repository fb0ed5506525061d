"""A long run of `otherwise if` is compiled in pieces, which must not show."""

import pytest

from i7lite.codegen.chains import LONGEST_CHAIN
from tests.playing import says


@pytest.mark.parametrize("length", [LONGEST_CHAIN + 1, 2 * LONGEST_CHAIN, 3 * LONGEST_CHAIN + 5])
def test_only_the_first_branch_that_fits_is_taken(length):
    others = "".join(f'\totherwise if N <= {n}:\n\t\tsay "{n} ";\n' for n in range(2, length + 1))
    loop = f"repeat with N running from 1 to {length + 9}:\n\tif N is 1:\n\t\tnext;\n{others}"
    printed = says(f'{loop}\totherwise:\n\t\tsay "over";\n\t\tbreak;')
    assert printed.split() == [*map(str, range(2, length + 1)), "over"]
