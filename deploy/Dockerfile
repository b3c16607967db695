# From the top of the checkout: docker build --file deploy/Dockerfile --tag marquoir .
# Any image with Python 3.11 or newer will do as the base, for any processor.
ARG BASE=python:3.13-slim

FROM $BASE AS build
# For PostgreSQL: --build-arg EXTRAS=[postgres]
ARG EXTRAS=
COPY . /source
RUN python3 -m venv /opt/marquoir \
 && /opt/marquoir/bin/pip install --no-cache-dir --constraint /source/requirements.lock "/source$EXTRAS"

FROM $BASE
COPY --from=build /opt/marquoir /opt/marquoir
RUN mkdir /data && chown 10001:10001 /data
# `container` tells Marquoir that its own address is of no use to phones.
ENV PATH=/opt/marquoir/bin:/usr/local/bin:/usr/bin:/bin MARQUOIR_DATA_DIR=/data container=oci
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["marquoir", "serve"]
