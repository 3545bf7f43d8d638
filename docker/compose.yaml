# The service on PostgreSQL and a Chroma server. docs/operations.md gives the commands that start it.
name: rulebound

services:
  service:
    build: {context: .., dockerfile: docker/Dockerfile}
    image: rulebound
    pull_policy: build
    environment:
      RULEBOUND_DATABASE_URL: postgresql://rulebound@postgres/rulebound
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database.}
      RULEBOUND_CHROMA_URL: http://chroma:8000
    env_file:
      - {path: settings.env, required: false}
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["workspace:/workspace"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    # Requests get 30 seconds to finish.
    stop_grace_period: 60s
    restart: unless-stopped
    depends_on:
      postgres: {condition: service_healthy}
      chroma: {condition: service_healthy}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: rulebound
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database.}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that sets a new volume up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rulebound]
      interval: 5s
      retries: 24
    restart: unless-stopped

  chroma:
    image: chromadb/chroma:1.5.9
    volumes: ["vectors:/data"]
    healthcheck:
      # The image has bash, and no HTTP client.
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8000"]
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  workspace:
  database:
  vectors:
