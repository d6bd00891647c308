from importlib import import_module
from pkgutil import iter_modules

from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from boardtime.api import topics
from boardtime.api.routing import url_patterns

ROUTES = [
    import_module(f"{topics.__name__}.{module.name}").route
    for module in iter_modules(topics.__path__)
]

urlpatterns = [
    path("v1/", include(url_patterns(*ROUTES))),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path(
        "docs/",
        SpectacularSwaggerSplitView.as_view(template_name="boardtime/api.html"),
        name="api_docs",
    ),
]
