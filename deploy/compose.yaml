# For a home network, on plain http: docker compose --file deploy/compose.yaml up --detach
name: marquoir

services:
  marquoir:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports: ["8000:8000"]
    volumes: [data:/data]

volumes:
  data:
