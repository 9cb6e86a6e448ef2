# `docker compose up --build` serves on port 8080. See docs/hosting/hosting.md.
# Without a name, the volume would be named after this folder, and lost when that is renamed.
name: sandglass

services:
  sandglass:
    build: .
    ports:
      - "8080:8080"
    environment:
      # This computer's address in your network, such as http://192.168.1.20:8080/, for the QR code.
      # Set it here, or in a file named .env beside this one.
      SANDGLASS_PUBLIC_URL: ${SANDGLASS_PUBLIC_URL:-}
      SANDGLASS_QR: always
    volumes:
      - rooms:/var/lib/sandglass
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  rooms:
