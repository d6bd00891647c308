"""A page's form, read and sent back as a browser would."""

from html.parser import HTMLParser


class OpenForm(HTMLParser):
    """The values in a page's own form, as a tab that is left open keeps them."""

    def __init__(self, member, address, reply=None):
        super().__init__()
        self.member, self.address = member, address
        self.reply = reply or member.pages.get(address)
        self.values, self._inside, self._select, self._textarea = {}, False, None, None
        self.feed(self.reply.text)

    def send(self, **typed):
        """Posts the form with these changes.

        Returns the form that comes back, or None once it is saved.
        """
        values = {
            name: value
            for name, value in (self.values | typed).items()
            if value is not None
        }
        reply = self.member.pages.post(self.address, values)
        if reply.status_code == 302:
            return None
        assert reply.status_code == 200, reply.status_code
        return OpenForm(self.member, self.address, reply)

    @property
    def errors(self):
        return " ".join(
            message
            for field in self.reply.context["form"].errors.values()
            for message in field
        )

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._inside = attrs.get("method") == "post" and "action" not in attrs
        elif not self._inside:
            return
        elif tag == "input":
            self._read_input(attrs)
        elif tag == "select":
            self._select = attrs.get("name")
        elif (
            tag == "option"
            and self._select
            and ("selected" in attrs or self._select not in self.values)
        ):
            self.values[self._select] = [attrs["value"]]
        elif tag == "textarea":
            self._textarea = attrs["name"]
            self.values[self._textarea] = [""]

    def _read_input(self, attrs):
        if attrs.get("type") in ("checkbox", "radio"):
            if "checked" in attrs:
                self.values.setdefault(attrs["name"], []).append(
                    attrs.get("value", "on")
                )
        elif "name" in attrs and attrs.get("type") != "file":
            self.values[attrs["name"]] = [attrs.get("value", "")]

    def handle_data(self, data):
        if self._textarea:
            self.values[self._textarea] = [
                data.removeprefix("\n").replace("\n", "\r\n")
            ]

    def handle_endtag(self, tag):
        self._textarea = None
        if tag == "form":
            self._inside = False
