# Untested: this image has not been built. docs/hosting.md has the commands.

FROM python:3.13-slim

# FriBiDi joins up names in Arabic, Hebrew and Indic scripts.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source

RUN useradd --system --create-home --home-dir /data unjinxed
USER unjinxed
WORKDIR /data
VOLUME /data

ENTRYPOINT ["unjinxed"]
CMD ["run"]
