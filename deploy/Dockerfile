# docs/hosting.md has the commands, and says what has not been run.

FROM python:3.13-slim-trixie

# FriBiDi joins up names in Arabic, Hebrew and Indic scripts. The client has pg_dump, of release 17.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 postgresql-client \
    && rm -rf /var/lib/apt/lists/*

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

RUN useradd --system --create-home --home-dir /data unjinxed
USER unjinxed
WORKDIR /data
VOLUME /data

ENTRYPOINT ["unjinxed"]
CMD ["run"]
