from django import template

from tournaments.rules.fees import dollars

register = template.Library()
register.filter("dollars", dollars)
