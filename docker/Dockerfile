# From the repository root: docker build -f docker/Dockerfile -t hotboard .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -DskipTests -pl app -am package \
    && mkdir /opt/hotboard \
    && tar -xzf app/target/hotboard-*.tar.gz -C /opt/hotboard --strip-components=1

FROM eclipse-temurin:17-jre
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --home-dir /var/lib/hotboard hotboard
COPY --from=build /opt/hotboard /opt/hotboard
ENV PATH=/opt/hotboard/bin:$PATH HOTBOARD_BIND=0.0.0.0 HOTBOARD_URL=http://127.0.0.1:8080
USER 10001:10001
WORKDIR /var/lib/hotboard
VOLUME /var/lib/hotboard
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=2m \
    CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/health/ready"]
ENTRYPOINT ["hotboard"]
CMD ["serve", "--roles", "all", "--port", "8080"]
