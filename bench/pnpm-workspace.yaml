packages: []

allowBuilds:
  esbuild: true
