from collections.abc import Mapping
from html import escape
from typing import Any

from django.forms.renderers import TemplatesSetting
from django.utils.html import conditional_escape

INPUTS = {f"django/forms/widgets/{kind}.html" for kind in ("text", "number", "checkbox", "datetime")}


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"

    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> str:
        """Django draws each option of a list from two templates, and a roster's sheet has thousands."""
        widget = context.get("widget", {})
        if template_name in INPUTS:
            own = {"type": widget["type"], "name": widget["name"], "value": widget["value"]}
            return f"<input{_attributes(own | widget['attrs'])}>"
        if template_name == "django/forms/widgets/select.html" and not any(
            g for g, *_ in widget["optgroups"]
        ):
            options = "".join(
                f"<option{_attributes({'value': str(each['value'])} | each['attrs'])}>"
                f"{conditional_escape(each['label'])}</option>"
                for _, [each], _ in widget["optgroups"]
            )
            return f"<select{_attributes({'name': widget['name']} | widget['attrs'])}>{options}</select>"
        return super().render(template_name, context, request)


def _attributes(values: Mapping[str, object]) -> str:
    return "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in values.items()
        if value is not False and value is not None
    )
