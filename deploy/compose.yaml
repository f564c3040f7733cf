# From the root of the repository: deploy/compose up --build
name: fairgrid

services:
  fairgrid:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: fairgrid
    ports: ["127.0.0.1:${FAIRGRID_PORT:-8080}:8080"]
    env_file:
      - path: .env
        required: false
      # Compose alone would drop the keys that a shell exports, and start a server that is open to all.
      - ${SETTINGS_FILE:?run deploy/compose in place of docker compose, so that your FAIRGRID_ variables reach the server}
    # These describe the container, so the values for your own machine would be wrong in it.
    environment:
      FAIRGRID_HOST: 0.0.0.0
      FAIRGRID_PORT: "8080"
      FAIRGRID_FONT_FOLDER: /usr/share/fonts/fairgrid
      FAIRGRID_STATE_FOLDER: /var/lib/fairgrid
    # It holds the key of players' links, which stop opening if it is deleted.
    volumes:
      - state:/var/lib/fairgrid
    # In here, localhost is the container. A model on this machine goes by this name instead.
    extra_hosts: ["host.docker.internal:host-gateway"]
    # The server sizes its threads and its queue from this.
    cpus: 2
    mem_limit: 1g
    ulimits:
      nofile: 32768
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 65s
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    # Anyone on this machine may look, and there is no account with a default password.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/fairgrid.json
    volumes:
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
    depends_on: [prometheus]
    restart: unless-stopped

volumes:
  state:
  prometheus:
