# Gridplay and its PostgreSQL on one machine. POSTGRES_PASSWORD and any keys come from the environment or from deploy/.env.
name: gridplay

services:
  gridplay:
    image: gridplay:2.0.0
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    pull_policy: build
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/gridplay
      QUARKUS_DATASOURCE_USERNAME: gridplay
      QUARKUS_DATASOURCE_PASSWORD: &password ${POSTGRES_PASSWORD:?choose one, and keep it in deploy/.env}
      GRIDPLAY_SERVICE_KEYS: ${GRIDPLAY_SERVICE_KEYS:-}
      GRIDPLAY_OPERATOR_KEYS: ${GRIDPLAY_OPERATOR_KEYS:-}
      GRIDPLAY_OIDC_ISSUER: ${GRIDPLAY_OIDC_ISSUER:-}
      GRIDPLAY_OIDC_AUDIENCE: ${GRIDPLAY_OIDC_AUDIENCE:-}
      GRIDPLAY_ANONYMOUS: ${GRIDPLAY_ANONYMOUS:-true}
    ports:
      - ${GRIDPLAY_LISTEN:-127.0.0.1:8080}:8080
    depends_on:
      postgres:
        condition: service_healthy
    mem_limit: 1g
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Requests in flight get 15 s to finish.
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    # With its Debian named: another one sorts text differently, which spoils the indexes in the volume.
    image: postgres:17-trixie
    environment:
      POSTGRES_USER: gridplay
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gridplay]
      interval: 2s
      start_period: 2m
    stop_grace_period: 1m
    restart: unless-stopped

volumes:
  games:
