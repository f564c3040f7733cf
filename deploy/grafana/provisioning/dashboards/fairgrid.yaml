apiVersion: 1
providers:
  - name: Fairgrid
    type: file
    options:
      path: /etc/grafana/dashboards
