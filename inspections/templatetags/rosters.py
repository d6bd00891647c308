from django import template

from inspections.services.rosters import left_behind

register = template.Library()
register.filter("left_behind", left_behind)
