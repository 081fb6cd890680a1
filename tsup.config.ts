import { cpSync, globSync, readdirSync, renameSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { defineConfig, type Options } from 'tsup'
import { keepConst } from './scripts/keep-const.js'
import { lazyModules } from './scripts/lazy-modules.js'
import { thirdPartyLicences } from './scripts/licences.js'
import { packages } from './scripts/packages.js'

type Package = (typeof packages)[number]

const JSONC_PARSER = 'packages/app/cli/node_modules/jsonc-parser'
const ANYDOC = 'packages/lib/formats/node_modules/@firecrawl/anydoc-wasm'
const PDFJS = 'packages/lib/formats/node_modules/pdfjs-dist'
/** What the PDF workers read from beside themselves, with its licences. The Liberation fonts are under the GPL. */
const PDFJS_DATA = ['cmaps/*', 'standard_fonts/{Foxit*,*FOXIT}']

const sourceOf = (folder: string, built: string) => resolve(folder, 'src', `${basename(built, '.js')}.ts`)
const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
const siblingSources = packages.flatMap(({ name, folder, exported }) =>
  Object.entries(exported).map(([path, built]) => [name + path.slice(1), sourceOf(folder, built)]),
)

const licencesOf = ({ folder }: Package) => thirdPartyLicences(`${folder}/dist/THIRD-PARTY-LICENSES.txt`, [PDFJS])

/** Worker scripts land beside the code that starts them, which finds them through `import.meta.url`. */
function workersOf({ folder }: Package): string[] {
  return readdirSync(`${folder}/src`)
    .filter((file) => file.endsWith('-worker.ts'))
    .map((file) => resolve(folder, 'src', file))
}

/** Declarations come from `tsc --build`, into `dist/types`. */
function common(each: Package, workers: string[]): Options {
  const { folder, exported } = each
  const sources = Object.values(exported).map((built) => sourceOf(folder, built))
  return {
    entry: Object.fromEntries([...sources, ...workers].map((file) => [basename(file, '.ts'), file])),
    outDir: `${folder}/dist`,
    tsconfig: 'tsconfig.base.json',
    format: 'esm',
    target: 'node26',
    removeNodeProtocol: false,
    clean: ['!types/**', '!*.cjs'],
    silent: true,
    plugins: [keepConst],
    async onSuccess() {
      if (!workers.some((file) => file.endsWith('pdf-worker.ts'))) return
      for (const file of globSync(PDFJS_DATA, { cwd: PDFJS })) cpSync(`${PDFJS}/${file}`, `${folder}/dist/${file}`)
      cpSync(`${ANYDOC}/anydoc_wasm_bg.wasm`, `${folder}/dist/anydoc_wasm_bg.wasm`)
      // pnpm packs the repository's own LICENSE only into a package that has no file of that name.
      renameSync(`${folder}/dist/cmaps/LICENSE`, `${folder}/dist/cmaps/NOTICE`)
    },
  }
}

/** Dependencies stay imports, but for anydoc, whose script must be of the same build as the copied WebAssembly. */
function library(each: Package): Options {
  const options = { ...common(each, workersOf(each)), skipNodeModulesBundle: true }
  if (each.name !== '@webseam/formats') return options
  return { ...options, noExternal: ['@firecrawl/anydoc-wasm'], esbuildPlugins: [licencesOf(each)] }
}

/** Inlines every dependency but the optional ones, and the siblings from their sources. */
const inlining = {
  external: ['playwright-core', '@napi-rs/canvas'],
  esbuildOptions(options) {
    // As Node resolves them, so that a bundle runs the files that the packages' tests ran.
    options.mainFields = ['main', 'module']
    // jsonc-parser's main file is UMD, whose requires a bundler cannot follow.
    options.alias = { ...Object.fromEntries(siblingSources), 'jsonc-parser': resolve(JSONC_PARSER, 'lib/esm/main.js') }
  },
} satisfies Options

/** For an app that is installed on its own. Split at each dynamic import, so that a call loads only what it needs. */
function bundle(each: Package): Options {
  return {
    ...common(each, packages.flatMap(workersOf)),
    ...inlining,
    esbuildPlugins: [licencesOf(each)],
    // Inlined CommonJS packages still require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';const require = requireFrom(import.meta.url);",
    },
  }
}

/** The command's launcher, and the single script for `fetch` and `search`. See .agents/notes/command-start.md. */
function quickStart(each: Package): Options[] {
  // Node's loader of ES modules takes longer to start than its loader of CommonJS.
  const script = { ...common(each, []), format: 'cjs', clean: false, plugins: [] } satisfies Options
  const launcher: Options = { ...script, entry: { bin: `${each.folder}/src/bin.ts` }, external: ['./index.js'] }
  const oneShot: Options = {
    ...script,
    entry: { 'one-shot': `${each.folder}/src/index.ts` },
    // Never with keepNames: the browser provider sends functions to the page as text.
    minify: true,
    esbuildPlugins: [lazyModules],
    // The launcher reads it as one byte a character. esbuild escapes strings, but not regular expressions.
    plugins: [{ name: 'ascii', renderChunk: (code) => ({ code: code.replace(/[^\0-\x7f]/g, unicodeEscape) }) }],
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: { js: "(function (require, importMetaUrl) {'use strict';const module = {};" },
    footer: { js: 'return module.exports})' },
    esbuildOptions(options) {
      inlining.esbuildOptions(options)
      options.external = [...inlining.external, './mcp/serve.ts']
      options.supported = { 'dynamic-import': false }
    },
  }
  return [launcher, oneShot]
}

export default defineConfig(
  packages.flatMap((each) => {
    if (each.name === '@webseam/cli') return [bundle(each), ...quickStart(each)]
    return each.name === '@webseam/dsh-bundle' ? bundle(each) : library(each)
  }),
)
