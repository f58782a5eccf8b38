# Dragon Table's server. compose.yaml runs it behind Caddy; see docs/hosting.md.

FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/dragontable \
    && /opt/dragontable/bin/pip install --no-cache-dir --constraint constraints.txt ".[metrics,postgres]"

FROM python:3.13-slim
COPY --from=build /opt/dragontable /opt/dragontable
# Its home holds the compiled search and, without a database, the games.
RUN useradd --uid 10001 --home-dir /data --create-home dragontable
ENV PATH=/opt/dragontable/bin:$PATH XDG_DATA_HOME=/data
USER 10001
VOLUME /data
EXPOSE 8642
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8642); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["dragontable"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
