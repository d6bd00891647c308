"""The only errors that reading a sheet raises. Each is a sentence fit to show as it is."""


class SpreadsheetError(ValueError):
    pass


class SpreadsheetTooLarge(SpreadsheetError):
    pass
