import resource
import sys


def peak_megabytes(children: bool = False) -> float:
    """The most memory that this process has held, or the largest of its finished
    children.
    """
    usage = resource.getrusage(
        resource.RUSAGE_CHILDREN if children else resource.RUSAGE_SELF
    )
    # macOS counts bytes, and Linux kilobytes.
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
