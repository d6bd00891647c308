"""The only errors that reading a sheet raises. Each is a sentence fit to show as it is."""


class SheetError(ValueError):
    pass


class SheetTooLarge(SheetError):
    pass
