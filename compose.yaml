# Two nodes on PostgreSQL, behind Caddy. Its settings go in .env; see docs/hosting.md.

name: dragontable

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    DRAGONTABLE_PUBLIC_URL: https://${SITE:?put your host name in .env, as SITE=games.example.org}${BASE_PATH:-}
    DRAGONTABLE_DATABASE: postgresql://dragon@postgres/games
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random POSTGRES_PASSWORD in .env}
    DRAGONTABLE_EXPIRE_DAYS: ${EXPIRE_DAYS:-}
    DRAGONTABLE_METRICS: ${METRICS:-}
    # Only Caddy can reach a node from outside, and it replaces what a visitor claims.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    postgres:
      condition: service_healthy
  networks: [inside]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

services:
  node-1: *node
  node-2: *node

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DRAGONTABLE_SITE: ${SITE}
      DRAGONTABLE_NODES: node-1:8642 node-2:8642
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [outside, inside]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Otherwise its log quotes the row that it refuses.
    command: ["postgres", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_USER: dragon
      POSTGRES_DB: games
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, since the server that first sets up the database listens only on a socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=dragon", "--dbname=games"]
      interval: 5s
      start_period: 60s
    networks: [inside]
    volumes:
      - games:/var/lib/postgresql/data

networks:
  outside:
  inside:
    internal: true

volumes:
  certificates:
  games:
