# For the internet. Caddy gets the certificate, so the name must already point at this machine.
# DOMAIN=scores.example.org docker compose --file deploy/compose.https.yaml up --detach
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
      MARQUOIR_URL: https://${DOMAIN:?Set DOMAIN to the name of the site}
      # No port is published, so only Caddy can reach it, from whichever of these Docker chose.
      MARQUOIR_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes: [data:/data]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
