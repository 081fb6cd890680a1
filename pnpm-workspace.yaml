packages:
  - packages/*/*
  - examples

allowBuilds:
  esbuild: true

overrides:
  # Its next major asks for Node 22.
  '@hono/node-server': ^1.19.9
  # Only the character maps of pdfjs-dist are used, and they need no canvas.
  'pdfjs-dist>@napi-rs/canvas': '-'
