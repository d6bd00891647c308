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
        if context.get("errors") == [] and template_name.startswith(
            "django/forms/errors/"
        ):
            return ""
        draw = WIDGETS.get(template_name)
        if draw and not (
            draw is _ticks
            and any(group for group, *_ in context["widget"]["optgroups"])
        ):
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
        return f'<fieldset class="field"{described}><legend>{label}</legend>{notes}{field}</fieldset>'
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
    options = "".join(
        f'<optgroup label="{_text(group)}">{_options(some)}</optgroup>'
        if group
        else _options(some)
        for group, some, _ in widget["optgroups"]
    )
    return f"<select{_attributes({'name': widget['name']} | widget['attrs'])}>{options}</select>"


def _options(options: list[Widget]) -> str:
    return "".join(
        f'<option value="{escape(str(each["value"]))}"{_attributes(each["attrs"])}>'
        f"{_text(each['label'])}</option>"
        for each in options
    )


def _ticks(widget: Widget) -> str:
    ticks = "".join(
        f"<div><label{_attributes({'for': each['attrs'].get('id')})}>"
        f"{_input(each | {'value': str(each['value'])})} {_text(each['label'])}</label></div>"
        for _, [each], _ in widget["optgroups"]
    )
    return f"<div{_attributes({name: widget['attrs'].get(name) for name in ('id', 'class')})}>{ticks}</div>"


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
    f"django/forms/widgets/{kind}.html": draw
    for draw, kinds in (
        (_input, ("text", "number", "checkbox", "datetime", "hidden")),
        (_select, ("select",)),
        (_ticks, ("radio", "checkbox_select")),
    )
    for kind in kinds
}
