"""Draws the commonest parts of a form in Python.

Django draws each input, option and tick box from two or three templates, and a roster's
sheet has thousands.
"""

from collections.abc import Mapping
from html import escape
from typing import Any

from django.forms import BoundField
from django.forms.renderers import TemplatesSetting
from django.utils.html import conditional_escape

Widget = Mapping[str, Any]


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "field"

    def render(
        self, template_name: str, context: dict[str, Any], request: Any = None
    ) -> str:
        if template_name == self.field_template_name:
            return _field(context["field"])
        is_error_list = template_name.startswith("django/forms/errors/")
        if is_error_list and context.get("errors") == []:
            return ""
        draw = WIDGETS.get(template_name)
        if draw is _choices and _has_groups(context["widget"]):
            draw = None
        if draw:
            return draw(context["widget"])
        return super().render(template_name, context, request)


def _field(field: BoundField) -> str:
    label = _text(field.label)
    kind = field.widget_type
    notes = str(field.errors)
    if field.help_text:
        help_id = _attributes({"id": f"{field.auto_id}_helptext"})
        notes = f'<div class="help"{help_id}>{_text(field.help_text)}</div>{notes}'
    if field.use_fieldset:
        described = _attributes({"aria-describedby": field.aria_describedby or None})
        contents = f"<legend>{label}</legend>{notes}{field}"
        return f'<fieldset class="field"{described}>{contents}</fieldset>'
    if kind == "checkbox":
        return f'<div class="field"><label>{field} {label}</label>{notes}</div>'
    if not field.field.required and kind != "select":
        label = f'{label} <span class="optional">(optional)</span>'
    target = _attributes({"for": field.id_for_label})
    return f'<div class="field"><label{target}>{label}</label>{notes}{field}</div>'


def _input(widget: Widget) -> str:
    own = {"type": widget["type"], "name": widget["name"], "value": widget["value"]}
    return f"<input{_attributes(own | widget['attrs'])}>"


def _select(widget: Widget) -> str:
    options = ""
    for group, members, _ in widget["optgroups"]:
        drawn = "".join(map(_option, members))
        if group:
            drawn = f'<optgroup label="{_text(group)}">{drawn}</optgroup>'
        options += drawn
    attributes = _attributes({"name": widget["name"]} | widget["attrs"])
    return f"<select{attributes}>{options}</select>"


def _option(option: Widget) -> str:
    value = escape(str(option["value"]))
    attributes = _attributes(option["attrs"])
    return f'<option value="{value}"{attributes}>{_text(option["label"])}</option>'


def _choices(widget: Widget) -> str:
    """Radio buttons or checkboxes."""
    boxes = ""
    for _, [choice], _ in widget["optgroups"]:
        target = _attributes({"for": choice["attrs"].get("id")})
        box = _input(choice | {"value": str(choice["value"])})
        boxes += f"<div><label{target}>{box} {_text(choice['label'])}</label></div>"
    own = {name: widget["attrs"].get(name) for name in ("id", "class")}
    return f"<div{_attributes(own)}>{boxes}</div>"


def _has_groups(widget: Widget) -> bool:
    return any(group for group, _, _ in widget["optgroups"])


def _text(words: Any) -> str:
    return escape(words) if type(words) is str else conditional_escape(words)


def _attributes(values: Mapping[str, object]) -> str:
    if not values:
        return ""
    return "".join(
        f" {name}" if value is True else f' {name}="{escape(str(value))}"'
        for name, value in values.items()
        if value is not False and value is not None
    )


WIDGETS = {
    "django/forms/widgets/text.html": _input,
    "django/forms/widgets/number.html": _input,
    "django/forms/widgets/checkbox.html": _input,
    "django/forms/widgets/datetime.html": _input,
    "django/forms/widgets/hidden.html": _input,
    "django/forms/widgets/select.html": _select,
    "django/forms/widgets/radio.html": _choices,
    "django/forms/widgets/checkbox_select.html": _choices,
}
