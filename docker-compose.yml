name: xwing-referee

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - '${PUBLISH_ON:-127.0.0.1}:${PORT:-3000}:3000'
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    depends_on:
      referee:
        condition: service_healthy

  referee:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgresql://xwing:${POSTGRES_PASSWORD:-xwing}@postgres:5432/xwing
      CORS_ORIGINS:
      LOG_LEVEL:
      RATE_LIMIT:
      TRUST_PROXY: ${TRUST_PROXY:-1}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: xwing
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-xwing}
      POSTGRES_DB: xwing
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the Unix socket alone.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'xwing']
      interval: 2s
      retries: 30

volumes:
  postgres:
