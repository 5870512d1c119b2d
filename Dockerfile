# One image for every role: see docs/operating/operations.md.

FROM node:22-bookworm-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-pip
WORKDIR /source
COPY . .
RUN pip wheel --no-deps --wheel-dir /wheels .

FROM python:3.11-slim-bookworm
RUN --mount=from=build,source=/wheels,target=/wheels \
    --mount=source=requirements.txt,target=/requirements.txt \
    pip install --no-cache-dir --constraint /requirements.txt /wheels/*.whl
RUN useradd --system --home-dir /data fliperama && install -d -m 700 -o fliperama /data
USER fliperama
WORKDIR /data
VOLUME /data
ENV FLIPERAMA_DATA=/data PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["fliperama"]
CMD ["web", "--host=0.0.0.0"]
