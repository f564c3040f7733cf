# From the root of the repository: docker build -f deploy/Dockerfile -t fairgrid .

FROM rust:1.95-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends jq
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --profile image --locked --bin fairgrid \
    && cp target/image/fairgrid /fairgrid \
    && deploy/notices /notices --locked --filter-platform "$(rustc --print host-tuple)"

# Only two of the package's four font files are needed, so it is unpacked in a stage of its own.
FROM debian:12-slim AS files
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates fonts-noto-cjk

FROM debian:12-slim
LABEL org.opencontainers.image.licenses="(MIT OR Apache-2.0) AND OFL-1.1 AND LicenseRef-SCOWL"
COPY --from=files /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=files /usr/share/fonts/opentype/noto/NotoSansCJK-*.ttc /usr/share/fonts/fairgrid/
COPY --from=files /usr/share/doc/fonts-noto-cjk/copyright /usr/share/doc/fonts-noto-cjk/
COPY --from=build /notices/ /usr/share/doc/fairgrid/
COPY --from=build /fairgrid /usr/local/bin/fairgrid
# The key of players' links is made here, if a volume is mounted. There is no VOLUME line, since an
# anonymous volume would look lasting, and then take every link with it when the container goes.
# XDG_STATE_HOME leads here, since the server would take a FAIRGRID_STATE_FOLDER to be lasting.
RUN install --directory --owner 65532 --group 65532 --mode 700 /var/lib/fairgrid

ENV FAIRGRID_HOST=0.0.0.0 \
    FAIRGRID_FONT_FOLDER=/usr/share/fonts/fairgrid \
    XDG_STATE_HOME=/var/lib \
    FAIRGRID_LOG_FORMAT=json
USER 65532:65532
EXPOSE 8080
# Bash can speak enough HTTP, which saves installing a client.
HEALTHCHECK --interval=10s --timeout=3s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/${FAIRGRID_PORT:-8080} && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^HTTP/1.. 200' <&3"]
ENTRYPOINT ["fairgrid"]
