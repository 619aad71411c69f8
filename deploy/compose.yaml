# Two servers on PostgreSQL and Redis, on the host's ports 8001 and 8002, for nginx.conf to stand
# in front of. Put BEGUM_PUBLIC_URL and POSTGRES_PASSWORD (letters and digits) in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up --build -d

name: begum

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  ulimits:
    nofile: 65536
  environment:
    BEGUM_DB: postgresql://begum:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/begum
    BEGUM_REDIS: redis://redis
    BEGUM_PUBLIC_URL: ${BEGUM_PUBLIC_URL:?Set it in deploy/.env}
    BEGUM_SITE_NAME: ${BEGUM_SITE_NAME:-}
    BEGUM_CONTACT: ${BEGUM_CONTACT:-}
    BEGUM_TIME_ZONE: ${BEGUM_TIME_ZONE:-UTC}
    # The host's nginx arrives from the network's gateway.
    BEGUM_TRUSTED_PROXY: 172.30.52.1
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  one:
    <<: *server
    ports: ["127.0.0.1:8001:8000"]

  two:
    <<: *server
    ports: ["127.0.0.1:8002:8000"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: begum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "begum"]
      interval: 2s
      retries: 30

  # Redis holds nothing that has to last.
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.52.0/24
          gateway: 172.30.52.1

volumes:
  postgres:
