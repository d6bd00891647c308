# Put POSTGRES_PASSWORD and BOARDTIME_PUBLIC_URL in .env, then: docker compose up -d --build
x-boardtime: &boardtime
  build: .
  restart: unless-stopped
  volumes: [data:/data]
  environment:
    BOARDTIME_PUBLIC_URL: ${BOARDTIME_PUBLIC_URL:?the address that people will type, with https}
    BOARDTIME_FROM_EMAIL: ${BOARDTIME_FROM_EMAIL:-}
    BOARDTIME_OPEN_TO_NEW_LEAGUES: ${BOARDTIME_OPEN_TO_NEW_LEAGUES:-}
    DATABASE_URL: postgresql://boardtime:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/boardtime
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}
    # Only Caddy can reach the web processes, so they believe it about who is asking.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    upgrade: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  upgrade:
    <<: *boardtime
    command: boardtime upgrade
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *boardtime
    command: boardtime serve --host 0.0.0.0 --port 8000
    deploy: { replicas: 2 }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *boardtime
    command: celery -A boardtime.celery worker --concurrency 2 --without-gossip
    healthcheck: &ticking
      test: [CMD, boardtime, tick, --check]
      interval: 60s
      start_period: 60s

  beat:
    <<: *boardtime
    command: celery -A boardtime.celery beat
    healthcheck: *ticking

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 30s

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
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

configs:
  caddy:
    content: |
      ${BOARDTIME_PUBLIC_URL} {
        reverse_proxy {
          dynamic a web 8000
          lb_try_duration 10s
        }
      }

volumes:
  certificates:
  data:
  postgres:
