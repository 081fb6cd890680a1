/** Modules that a library loads at once and a plain fetch never calls, each with a stand-in that loads it on first use. */
const STAND_INS = [
  // undici's client loads its HTTP/2 half, and Node's http2 with it, before any server has offered that protocol.
  {
    filter: /^\.\/client-h2\.js$/,
    importer: /node_modules.undici\W/,
    exports: (load) => `(...args) => ${load}(...args)`,
  },
  // Commander needs it only for subcommands that are programs of their own.
  {
    filter: /^node:child_process$/,
    importer: /node_modules.commander\W/,
    exports: (load) => `{ spawn: (...args) => ${load}.spawn(...args) }`,
  },
  // Its patterns of Unicode properties are parsed as it loads.
  { filter: /^js-tokens$/, importer: /lib.reader.src\W/, exports: (load) => `(...args) => ${load}.default(...args)` },
]

/** An esbuild plugin. */
export const lazyModules = {
  name: 'lazy-modules',
  setup(build) {
    for (const [at, { filter, importer: wanted, exports }] of STAND_INS.entries()) {
      const namespace = `lazy-${at}`
      build.onResolve({ filter, namespace: 'file' }, ({ path, importer, resolveDir }) =>
        wanted.test(importer) ? { path, namespace, pluginData: resolveDir } : undefined,
      )
      build.onLoad({ filter, namespace }, ({ path, pluginData }) => ({
        contents: `module.exports = ${exports(`require('${path}')`)}`,
        resolveDir: pluginData,
      }))
    }
  },
}
