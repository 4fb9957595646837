# From the top of the repository: docker build -f deploy/Dockerfile -t gridplay:2.0.0 .
# It needs BuildKit. For machines of another architecture than yours, name theirs: --platform linux/amd64.

# The jars suit every architecture, so the build never runs under emulation.
FROM --platform=$BUILDPLATFORM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml pom.xml
COPY src/main src/main
# No embedded PostgreSQL, so that games never land on a container's own disk.
# Probes and metrics move to port 9000, where no route to port 8080 can reach them.
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -q -DskipTests -DnoEmbeddedPostgres \
        -Dquarkus.management.enabled=true -Dquarkus.smallrye-openapi.management.enabled=false package

FROM eclipse-temurin:25-jre
WORKDIR /app
# The files belong to root: the service can read them and no more.
COPY --from=build /build/target/quarkus-app .
USER 10001:10001
ENV JDK_JAVA_OPTIONS="-XX:MaxRAMPercentage=60 -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError"
ENV QUARKUS_HTTP_HOST=0.0.0.0
ENV QUARKUS_MANAGEMENT_HOST=0.0.0.0
ENV QUARKUS_MANAGEMENT_PORT=9000
EXPOSE 8080 9000
# Bash alone, so that the image needs no HTTP client.
HEALTHCHECK --interval=5s --timeout=5s --start-period=2m CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/$QUARKUS_MANAGEMENT_PORT && printf 'GET /q/health/ready HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ $status = 200 ]"]
# Java would announce JDK_JAVA_OPTIONS in a line of plain text, which does not belong in a JSON log.
ENTRYPOINT ["bash", "-fc", "exec env -u JDK_JAVA_OPTIONS java $JDK_JAVA_OPTIONS -jar quarkus-run.jar"]
