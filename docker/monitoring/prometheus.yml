global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Each instance reports only on itself, so every one is scraped directly and none through the gateway.
  - job_name: hotboard
    authorization:
      credentials_file: /run/secrets/hotboard_admin_token
    # Compose's DNS gives one address for each instance of a service. Elsewhere, list yours under static_configs.
    dns_sd_configs:
      - names: [gateway, write, relay, ranker, query, notifier]
        type: A
        port: 8080
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: role}
