"""The only errors that reading a spreadsheet raises. Each is fit to show as it is."""


class SpreadsheetError(ValueError):
    pass


class SpreadsheetTooLarge(SpreadsheetError):
    pass
