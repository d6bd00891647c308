from typing import Any

from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request


class Pagination(LimitOffsetPagination):
    default_limit = 200
    max_limit = 1000

    def paginate_queryset(
        self, queryset: Any, request: Request, view: Any = None
    ) -> list[Any]:
        """Most lists fit on one page, and then need no query to count them."""
        self.request = request
        self.limit = self.get_limit(request) or self.default_limit
        self.offset = self.get_offset(request)
        if self.offset:
            return super().paginate_queryset(queryset, request, view) or []
        page = list(queryset[: self.limit])
        self.count = len(page)
        if self.count == self.limit:
            self.count = self.get_count(queryset)
        return page

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        """docs/api.md has them. Here they would shift generated clients' arguments."""
        return []
