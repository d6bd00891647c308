"""The site, with the demo's own pages. No other mode loads this module."""

from django.urls import path

from boardtime import urls
from boardtime.demo import views
from boardtime.urls import handler400, handler404, handler500
from boardtime.views.home import home

__all__ = ["handler400", "handler404", "handler500", "urlpatterns"]

urlpatterns = [
    path("", views.front, {"home": home}),
    path("demo/", views.choose_role, name="demo"),
    path("demo/practice/", views.practice, name="demo_practice"),
    *urls.urlpatterns,
]
