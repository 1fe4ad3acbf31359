# Longwood for production, behind a TLS proxy on this host. docs/operations.md explains `.env`.

# Docker would otherwise keep every line for ever.
x-logging: &logging
  driver: json-file
  options: { max-size: 20m, max-file: "5" }

x-longwood: &longwood
  logging: *logging
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - { path: .env, required: false }  # for every setting that is not named below
  environment:
    LONGWOOD_PRODUCTION: "true"
    LONGWOOD_URL: ${LONGWOOD_URL:?the address that players use}
    LONGWOOD_SECRET_KEY: ${LONGWOOD_SECRET_KEY:?50 or more random characters}
    LONGWOOD_EMAIL_URL: ${LONGWOOD_EMAIL_URL:?the mail server}
    LONGWOOD_EMAIL_FROM: ${LONGWOOD_EMAIL_FROM:?the sender of mail}
    LONGWOOD_CONTACT_URL: ${LONGWOOD_CONTACT_URL:-}
    LONGWOOD_METRICS_TOKEN: ${LONGWOOD_METRICS_TOKEN:-}
    LONGWOOD_PROXIES: ${LONGWOOD_PROXIES:-1}
    LONGWOOD_DAYS_AHEAD: ${LONGWOOD_DAYS_AHEAD:-14}
    LONGWOOD_PUZZLES: ${LONGWOOD_PUZZLES:-2000}
    LONGWOOD_POOL_SIZE: ${LONGWOOD_POOL_SIZE:-500}
    DATABASE_URL: postgres://longwood:${POSTGRES_PASSWORD:?letters and digits}@postgres/longwood
    REDIS_URL: redis://redis
  volumes:
    - data:/data
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *longwood
    command: migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *longwood
    command: web --host 0.0.0.0
    ports:
      - 127.0.0.1:8000:8000
    ulimits:
      nofile: 65536
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  hints:
    <<: *longwood
    command: worker hints

  proofs:
    <<: *longwood
    command: worker proofs

  beat:
    <<: *longwood
    command: beat

  postgres:
    image: postgres:15
    logging: *logging
    restart: unless-stopped
    environment:
      POSTGRES_USER: longwood
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username longwood
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    logging: *logging
    restart: unless-stopped
    command: [redis-server, --save, ""] # nothing in Redis has to outlast it

volumes:
  data:
  postgres:
