FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
COPY . /source
RUN UV_PROJECT_ENVIRONMENT=/opt/boardtime uv sync --project /source --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/boardtime /opt/boardtime
RUN useradd --system boardtime && install -d -o boardtime -m 700 /data
USER boardtime
ENV PATH="/opt/boardtime/bin:$PATH" BOARDTIME_DATA_DIR=/data
CMD ["boardtime", "serve", "--host", "0.0.0.0"]
