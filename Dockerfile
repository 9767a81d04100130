FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo rustc --locked --profile dist --bin kube-diagnose -- -C target-feature=+crt-static \
    -C link-arg=-Wl,-z,pack-relative-relocs

# scripts/image makes the same image without Docker; a test keeps the two alike.
FROM scratch
COPY --from=build /src/target/dist/kube-diagnose /kube-diagnose
USER 65532:65532
ENTRYPOINT ["/kube-diagnose"]
CMD ["run"]
