# From the repository's root: docker build -f deploy/Dockerfile -t begum .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN python -m venv /opt/begum && /opt/begum/bin/pip install --no-cache-dir '.[cluster]'

FROM python:3.11-slim
COPY --from=build /opt/begum /opt/begum
RUN useradd --system --uid 10001 begum && install -d -o begum -m 700 /data
USER begum
VOLUME /data
ENV PATH=/opt/begum/bin:$PATH \
    BEGUM_HOST=0.0.0.0 \
    BEGUM_DB=/data/begum.db \
    BEGUM_LOG_FORMAT=json \
    NUMBA_CACHE_DIR=/data/kernels
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["begum"]
CMD ["serve"]
