# PostgreSQL, two servers and HAProxy, serving on port 8080. See docs/hosting/several-servers.md. First:
#   (umask 077; echo "DATABASE_PASSWORD=$(openssl rand -hex 16)" >.env)
name: sandglass-cluster

x-server: &server
  build: ../..
  environment:
    SANDGLASS_DATABASE: postgresql://sandglass@database/sandglass
    PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    SANDGLASS_TRUSTED_PROXY: 172.29.80.10
    # The address that players use, such as http://192.168.1.20:8080/, for the QR code.
    SANDGLASS_PUBLIC_URL: ${SANDGLASS_PUBLIC_URL:-}
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: sandglass
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - rooms:/var/lib/postgresql/data
    # Over TCP, since the image's first run serves only its own socket while it sets up.
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=sandglass"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  one:
    <<: *server
    networks:
      default:
        ipv4_address: 172.29.80.11

  two:
    <<: *server
    networks:
      default:
        ipv4_address: 172.29.80.12

  proxy:
    image: haproxy:3.0
    ports:
      - "8080:8080"
      - "127.0.0.1:8404:8404"
    environment:
      SANDGLASS_STATS: 172.29.80.10:8404
      SANDGLASS_ONE: 172.29.80.11:8080
      SANDGLASS_TWO: 172.29.80.12:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks:
      default:
        ipv4_address: 172.29.80.10
    restart: unless-stopped

# Fixed addresses let the servers know their proxy, and the proxy find a server that was replaced.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  rooms:
