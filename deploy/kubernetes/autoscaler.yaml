apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: fairgrid
  labels:
    app.kubernetes.io/name: fairgrid
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: fairgrid
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
