# See docs/hosts/README.md. Battles are kept in /data, so mount a volume there.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

# The binary holds its own fonts, art and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --home-dir /data towers && install -d -o towers -m 0700 /data
COPY --from=build /installed/bin/three-towers /usr/local/bin/
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["three-towers"]
CMD ["serve"]
