# Set POSTGRES_PASSWORD and SERVICE_PASSWORD in deploy/.env, then: docker compose -f deploy/compose.yaml up -d --build
name: raspisnoy

x-raspisnoy: &raspisnoy
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    command: [postgres, -c, max_connections=250, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_DB: raspisnoy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
      SERVICE_PASSWORD: ${SERVICE_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./service-role.sql:/docker-entrypoint-initdb.d/service-role.sql:ro
    shm_size: 256mb
    stop_grace_period: 60s
    healthcheck:
      # By TCP, because the server that makes the database at first start answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 60s

  # Migrates and exits. Run any operator's command here: docker compose run --rm -T admin backup -
  admin:
    <<: *raspisnoy
    command: [migrate, --grant, raspisnoy_service]
    environment:
      RASPISNOY_DATABASE_URL: postgresql://postgres@postgres/raspisnoy
      PGPASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      disable: true
    logging:
      driver: none  # Docker would keep a copy of a backup that goes to standard output
    depends_on:
      postgres: {condition: service_healthy}

  service:
    <<: *raspisnoy
    restart: unless-stopped
    environment:
      RASPISNOY_DATABASE_URL: postgresql://raspisnoy_service@postgres/raspisnoy
      PGPASSWORD: ${SERVICE_PASSWORD}
      RASPISNOY_WORKERS: ${RASPISNOY_WORKERS:-2}
      RASPISNOY_CREATE_KEYS: ${RASPISNOY_CREATE_KEYS:-}
      RASPISNOY_TRUSTED_PROXIES: 172.30.80.1  # the gateway, which a proxy on the host comes from
    volumes:
      - home:/var/lib/raspisnoy  # keeps the expert's compiled search
    ports: ["127.0.0.1:8000:8000"]
    logging:
      driver: local  # it rotates
    stop_grace_period: 30s
    depends_on:
      admin: {condition: service_completed_successfully}

networks:
  default:
    ipam:
      config: [{subnet: 172.30.80.0/24, gateway: 172.30.80.1}]

volumes:
  home:
  postgres:
