apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: fairgrid
  labels:
    app.kubernetes.io/name: fairgrid
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: fairgrid
