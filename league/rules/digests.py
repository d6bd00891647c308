import hashlib


def digest_of(value: object) -> str:
    """A short name for plain data, which changes whenever the data does."""
    return hashlib.sha256(repr(value).encode()).hexdigest()
