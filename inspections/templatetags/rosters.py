from django import template

from inspections.queries.items import problems_now
from inspections.queries.rosters import left_behind

register = template.Library()
register.filter("left_behind", left_behind)
register.filter("problems_now", problems_now)
