apiVersion: v1
kind: Service
metadata:
  name: fairgrid
  labels:
    app.kubernetes.io/name: fairgrid
spec:
  selector:
    app.kubernetes.io/name: fairgrid
  ports:
    - name: http
      port: 80
      targetPort: http
