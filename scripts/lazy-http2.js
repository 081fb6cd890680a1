/**
 * An esbuild plugin. undici's client loads its HTTP/2 half, and Node's http2 with it, before any server has offered
 * that protocol. The module is one function, so a stand-in can load it on the first call.
 */
export const lazyHttp2 = {
  name: 'lazy-http2',
  setup(build) {
    build.onResolve({ filter: /^\.\/client-h2\.js$/, namespace: 'file' }, ({ path, resolveDir }) => ({
      path,
      namespace: 'lazy',
      pluginData: resolveDir,
    }))
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path, pluginData }) => ({
      contents: `module.exports = (...args) => require('${path}')(...args)`,
      resolveDir: pluginData,
    }))
  },
}
