"""The first line of an external file: `* //OWNER// name`, with `-` for `*` if it is not ready."""

ANYONE = "*"  # stands for the owner of a file that is declared `owned by another project`
UNCLAIMED = "i7lite"  # the owner of a file that no story has yet marked as its own


def header(mark: str, name: str, owner: str = UNCLAIMED) -> str:
    return f"{mark} //{owner}// {' '.join(name.split())}\n"
