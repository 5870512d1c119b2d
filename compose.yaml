# A public site on one machine. Its settings go in .env: see docs/operating/operations.md.
name: fliperama

x-fliperama: &fliperama
  image: fliperama
  pull_policy: never
  env_file: .env
  environment:
    DATABASE_URL: postgres://fliperama:${POSTGRES_PASSWORD:?}@postgresql/fliperama
    REDIS_URL: redis://redis/0
  volumes:
    - data:/data
  init: true

x-role: &role
  <<: *fliperama
  restart: unless-stopped
  depends_on:
    bootstrap: { condition: service_completed_successfully }

services:
  bootstrap:
    <<: *fliperama
    build: .
    command: bootstrap
    depends_on:
      postgresql: { condition: service_healthy }
      redis: { condition: service_started }

  web:
    <<: *role
    command: web --host=0.0.0.0
    deploy: { replicas: 2 }

  worker:
    <<: *role
    command: worker

  beat:
    <<: *role
    command: beat

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }
    volumes:
      - certificates:/data

  postgresql:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fliperama
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=fliperama
      interval: 2s
      retries: 30
    volumes:
      - postgresql:/var/lib/postgresql/data

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that a restart may not lose.
    command: ["redis-server", "--save", ""]

configs:
  caddy:
    content: |
      ${FLIPERAMA_URL:?} {
        encode zstd gzip
        reverse_proxy {
          dynamic a web 8000 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  certificates:
  data:
  postgresql:
