# Put POSTGRES_PASSWORD and BOARDTIME_PUBLIC_URL in .env, then: docker compose up
x-boardtime: &boardtime
  build: .
  restart: unless-stopped
  volumes: [data:/data]
  environment:
    BOARDTIME_PUBLIC_URL: ${BOARDTIME_PUBLIC_URL:?the address that people will type}
    BOARDTIME_FROM_EMAIL: ${BOARDTIME_FROM_EMAIL:-}
    DATABASE_URL: postgresql://boardtime:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/boardtime
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}

services:
  web:
    <<: *boardtime
    command: boardtime serve --host 0.0.0.0
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *boardtime
    command: celery -A boardtime.celery worker --concurrency 2
    depends_on: &after_migrations
      web: { condition: service_healthy }
      redis: { condition: service_started }

  beat:
    <<: *boardtime
    command: celery -A boardtime.celery beat
    depends_on: *after_migrations

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: [postgres:/var/lib/postgresql/data]
    environment:
      POSTGRES_USER: boardtime
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, boardtime]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

volumes:
  data:
  postgres:
