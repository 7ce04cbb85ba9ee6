# The bot with PostgreSQL. docs/hosting.md has the commands, and says what has not been run.

name: unjinxed

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      UNJINXED_DATABASE: postgresql://unjinxed@database/unjinxed
      # Outside the URL, it needs no percent-encoding.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Add one to .env, and give --env-file .env}
      UNJINXED_BACKUPS: ${UNJINXED_BACKUPS-7 daily}
      UNJINXED_METRICS_PORT: "9400"
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:9400/health")
      timeout: 10s
      start_period: 2m
    init: true
    restart: unless-stopped
    # The bot takes up to 20 seconds to finish what is under way.
    stop_grace_period: 30s
    logging: &rotated
      driver: local

  database:
    # No later than the pg_dump in the bot's image, which refuses a newer server.
    image: postgres:17
    environment:
      POSTGRES_USER: unjinxed
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as a server that is still being set up answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=unjinxed]
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    logging: *rotated

volumes:
  data:
  database:
