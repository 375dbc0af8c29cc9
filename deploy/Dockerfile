# From the root of the checkout: docker build -f deploy/Dockerfile -t raspisnoy .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/raspisnoy \
    && pip --python /opt/raspisnoy/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN groupadd --gid 10001 raspisnoy \
    && useradd --uid 10001 --gid 10001 --no-log-init --create-home --home-dir /var/lib/raspisnoy raspisnoy
COPY --from=build /opt/raspisnoy /opt/raspisnoy
# Without a database URL, the embedded database and its programs go under the home directory: mount a volume there.
ENV PATH=/opt/raspisnoy/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    RASPISNOY_HOST=0.0.0.0 \
    RASPISNOY_PORT=8000
USER 10001:10001
WORKDIR /var/lib/raspisnoy
EXPOSE 8000
HEALTHCHECK --start-period=60s --interval=15s --timeout=5s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['RASPISNOY_PORT']}/readyz\")"]
ENTRYPOINT ["raspisnoy"]
CMD ["serve"]
