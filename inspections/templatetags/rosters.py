from django import template

from inspections.services.items import problems_now
from inspections.services.rosters import left_behind

register = template.Library()
register.filter("left_behind", left_behind)
register.filter("problems_now", problems_now)
