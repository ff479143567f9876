# Hotboard with each role in its own container. Run ./make-env once, then: docker compose up --build --wait
name: hotboard

x-role: &role
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  stop_grace_period: 60s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    mysql: {condition: service_healthy}
    redis: {condition: service_healthy}
    kafka: {condition: service_healthy}
  environment:
    HOTBOARD_MYSQL_URL: jdbc:mysql://mysql:3306/hotboard
    HOTBOARD_MYSQL_USER: hotboard
    HOTBOARD_MYSQL_PASSWORD: ${MYSQL_PASSWORD:?run docker/make-env}
    HOTBOARD_REDIS_URL: redis://:${REDIS_PASSWORD:?run docker/make-env}@redis:6379/0
    HOTBOARD_KAFKA_SERVERS: kafka:9092
    HOTBOARD_JWT_SECRET: ${HOTBOARD_JWT_SECRET:?run docker/make-env}
    HOTBOARD_INGEST_TOKEN: ${HOTBOARD_INGEST_TOKEN:?run docker/make-env}
    HOTBOARD_ADMIN_TOKEN: ${HOTBOARD_ADMIN_TOKEN:?run docker/make-env}
    # Passed on from the shell or .env; an empty value means the default.
    HOTBOARD_ZONE: ${HOTBOARD_ZONE:-}
    HOTBOARD_LIKE_WEIGHT: ${HOTBOARD_LIKE_WEIGHT:-}
    HOTBOARD_COMMENT_WEIGHT: ${HOTBOARD_COMMENT_WEIGHT:-}
    HOTBOARD_VIEW_WEIGHT: ${HOTBOARD_VIEW_WEIGHT:-}
    HOTBOARD_TOP_SIZE: ${HOTBOARD_TOP_SIZE:-}
    HOTBOARD_HALF_LIFE: ${HOTBOARD_HALF_LIFE:-}
    HOTBOARD_RETENTION_DAYS: ${HOTBOARD_RETENTION_DAYS:-}
    HOTBOARD_HISTORY_DAYS: ${HOTBOARD_HISTORY_DAYS:-}
    HOTBOARD_UNRANKED_BOARDS: ${HOTBOARD_UNRANKED_BOARDS:-}
    HOTBOARD_READ_TOKEN: ${HOTBOARD_READ_TOKEN:-}
    HOTBOARD_CORS_ORIGINS: ${HOTBOARD_CORS_ORIGINS:-}
    HOTBOARD_TRUSTED_PROXIES: ${HOTBOARD_TRUSTED_PROXIES:-}
    HOTBOARD_PARTITIONS: ${HOTBOARD_PARTITIONS:-}
    HOTBOARD_STANDBY_REPLICAS: ${HOTBOARD_STANDBY_REPLICAS:-}
    HOTBOARD_TOPIC_PREFIX: ${HOTBOARD_TOPIC_PREFIX:-}
    HOTBOARD_MYSQL_CONNECTIONS: ${HOTBOARD_MYSQL_CONNECTIONS:-}
    HOTBOARD_RELAY_TAIL: ${HOTBOARD_RELAY_TAIL:-}
    HOTBOARD_RELAY_POLL_AGE: ${HOTBOARD_RELAY_POLL_AGE:-}
    HOTBOARD_RELAY_SHARDS: ${HOTBOARD_RELAY_SHARDS:-}
    HOTBOARD_TOKEN_LIFETIME: ${HOTBOARD_TOKEN_LIFETIME:-}
    HOTBOARD_MAX_STREAMS: ${HOTBOARD_MAX_STREAMS:-}
    HOTBOARD_WRITES_PER_MINUTE: ${HOTBOARD_WRITES_PER_MINUTE:-}
    HOTBOARD_AMQP_URL: ${HOTBOARD_AMQP_URL:-}
    HOTBOARD_LOG_LEVEL: # Passed on only if it is set.
    HOTBOARD_JAVA_OPTS: ${HOTBOARD_JAVA_OPTS:-}

x-probe: &probe
  interval: 5s
  timeout: 15s
  start_period: 2m

services:
  # Every role inherits the image's health check, /health/ready on port 8080.
  # The gateway finds the others through Redis, so each of those can be scaled.
  gateway:
    <<: *role
    command: [serve, --roles, gateway, --port, "8080"]
    ports: ["127.0.0.1:${HOTBOARD_PORT:-8080}:8080"]
  write:
    <<: *role
    command: [serve, --roles, write, --port, "8080"]
  relay:
    <<: *role
    command: [serve, --roles, relay, --port, "8080"]
  # No named volume: each instance gets a volume of its own from the image, so the service can be scaled.
  ranker:
    <<: *role
    command: [serve, --roles, ranker, --port, "8080"]
  query:
    <<: *role
    command: [serve, --roles, query, --port, "8080"]
  notifier:
    <<: *role
    command: [serve, --roles, notifier, --port, "8080"]

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    command: [--default-time-zone=+00:00, --binlog-expire-logs-seconds=86400, --max-connections=500]
    environment:
      MYSQL_DATABASE: hotboard
      MYSQL_USER: hotboard
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?run docker/make-env}
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?run docker/make-env}
      MYSQL_ROOT_HOST: localhost
    configs:
      - {source: mysql-grants, target: /docker-entrypoint-initdb.d/grants.sql}
    volumes: ["mysql:/var/lib/mysql"]
    healthcheck:
      <<: *probe
      # Over TCP, which the server that only initialises the files does not offer.
      test: [CMD-SHELL, 'MYSQL_PWD="$$MYSQL_PASSWORD" mysql -h 127.0.0.1 -u hotboard -e "DO 1"']

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, /etc/redis.conf]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run docker/make-env}
    configs:
      - {source: redis, target: /etc/redis.conf}
    volumes: ["redis:/data"]
    healthcheck:
      <<: *probe
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]

  kafka:
    image: apache/kafka:4.2.2 # See "Kafka versions" in docs/kafka.md.
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_TRANSACTION_ABORT_TIMED_OUT_TRANSACTION_CLEANUP_INTERVAL_MS: 1000
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      <<: *probe
      interval: 15s
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:9092", --list]

  rabbitmq:
    image: rabbitmq:4
    profiles: [rabbitmq]
    restart: unless-stopped
    hostname: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: hotboard
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:?run docker/make-env}
    volumes: ["rabbitmq:/var/lib/rabbitmq"]
    healthcheck:
      <<: *probe
      test: [CMD, gosu, rabbitmq, rabbitmq-diagnostics, -q, check_port_connectivity]

configs:
  mysql-grants:
    content: |
      GRANT RELOAD, SHOW DATABASES, REPLICATION SLAVE, REPLICATION CLIENT ON *.* TO 'hotboard'@'%';
  redis:
    content: |
      requirepass ${REDIS_PASSWORD:?run docker/make-env}
      dir /data
      appendonly yes

volumes:
  mysql:
  redis:
  kafka:
  rabbitmq:
