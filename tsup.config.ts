import { cpSync, existsSync, readdirSync } from 'node:fs'
import { defineConfig, type Options } from 'tsup'

/** A package's entries are its `index.ts` and its worker scripts, which land side by side in `dist/`. */
function entriesOf(folder: string): string[] {
  return readdirSync(`${folder}/src`)
    .filter((file) => file === 'index.ts' || file.endsWith('-worker.ts'))
    .map((file) => `${folder}/src/${file}`)
}

/** The PDF worker reads PDF.js's character maps from beside itself. They come with their licence. */
function copyCMaps(outDir: string): void {
  if (!existsSync(`${outDir}/pdf-worker.js`)) return
  cpSync('packages/web/web-fetch-http/node_modules/pdfjs-dist/cmaps', `${outDir}/cmaps`, { recursive: true })
}

/** Dependencies stay imports. Declarations come from `tsc --build`, into `dist/types`. */
function library(folder: string): Options {
  return {
    entry: entriesOf(folder),
    outDir: `${folder}/dist`,
    tsconfig: 'tsconfig.base.json',
    format: 'esm',
    target: 'node20',
    skipNodeModulesBundle: true,
    removeNodeProtocol: false,
    clean: ['!types/**'],
    silent: true,
    onSuccess: async () => copyCMaps(`${folder}/dist`),
  }
}

const folders = readdirSync('packages')
  .flatMap((group) => readdirSync(`packages/${group}`).map((name) => `packages/${group}/${name}`))
  .filter((folder) => existsSync(`${folder}/src/index.ts`))

export default defineConfig(folders.map(library))
