apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridplay
spec:
  # The autoscaler keeps two replicas or more. A count here would undo its work at every apply.
  selector:
    matchLabels:
      app.kubernetes.io/name: gridplay
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  # As long as a shutdown can take, so that one old pod at most still holds connections.
  minReadySeconds: 25
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gridplay
    spec:
      automountServiceAccountToken: false
      # Links would add GRIDPLAY_PORT and the like, which read as settings.
      enableServiceLinks: false
      # 10 s of delay, then up to 15 s for the requests in flight.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: gridplay
      containers:
        - name: gridplay
          image: gridplay:2.0.0
          ports:
            - name: http
              containerPort: 8080
            - name: management
              containerPort: 9000
          envFrom:
            - configMapRef:
                name: gridplay
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              valueFrom:
                secretKeyRef: {name: gridplay-database, key: url}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef: {name: gridplay-database, key: username}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: gridplay-database, key: password}
            - name: GRIDPLAY_SERVICE_KEYS
              valueFrom:
                secretKeyRef: {name: gridplay-keys, key: service, optional: true}
            - name: GRIDPLAY_OPERATOR_KEYS
              valueFrom:
                secretKeyRef: {name: gridplay-keys, key: operator, optional: true}
          # docs/deploying.md has the measurements behind these.
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          # The port opens once migrations are done. Neither this nor liveness depends on the database after that.
          startupProbe:
            httpGet: {port: management, path: /q/health/live}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {port: management, path: /q/health/live}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {port: management, path: /q/health/ready}
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
