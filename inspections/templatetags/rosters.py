from django import template

from inspections.queries.rosters.rosters import left_behind
from inspections.queries.station.items import problems_now

register = template.Library()
register.filter("left_behind", left_behind)
register.filter("problems_now", problems_now)
