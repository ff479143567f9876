# Adds Prometheus and a read-only Grafana: docker compose -f compose.yaml -f compose.monitoring.yaml up --wait
services:
  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    secrets: [hotboard_admin_token]
    volumes: ["./monitoring:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      # Without an account there is no default password.
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/hotboard.json
    configs:
      - {source: grafana-datasource, target: /etc/grafana/provisioning/datasources/prometheus.yaml}
    volumes: ["./monitoring/dashboard.json:/etc/grafana/hotboard.json:ro"]

configs:
  grafana-datasource:
    content: |
      apiVersion: 1
      datasources:
        - {name: Prometheus, type: prometheus, url: "http://prometheus:9090", isDefault: true}

secrets:
  hotboard_admin_token:
    environment: HOTBOARD_ADMIN_TOKEN

volumes:
  prometheus:
