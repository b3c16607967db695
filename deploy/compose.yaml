# For a home network, on plain http: docker compose --file deploy/compose.yaml up --detach
name: marquoir

services:
  marquoir:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Otherwise `up` would go on running the first image that it built, even after an upgrade.
    pull_policy: build
    restart: unless-stopped
    environment:
      # Optional: the address that phones use, like http://nas.local:8000. Other settings go here too.
      MARQUOIR_URL: ${MARQUOIR_URL:-}
    ports: ["8000:8000"]
    volumes: [data:/data]

volumes:
  data:
