import { existsSync, readdirSync, readFileSync } from 'node:fs'

/** The workspace's packages, with the built files that each manifest names. Run from the repository's root. */
export const packages = readdirSync('packages')
  .flatMap((group) => readdirSync(`packages/${group}`).map((name) => `packages/${group}/${name}`))
  .filter((folder) => existsSync(`${folder}/src/index.ts`))
  .map((folder) => {
    const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
    const exported = Object.entries(exports).flatMap(([path, target]) =>
      target.default ? [[path, target.default]] : [],
    )
    return { name, folder, exported: Object.fromEntries(exported) }
  })
