import { readFileSync } from 'node:fs'

/** In its output, esbuild names each source in a comment before its code. */
const SECTION = /^(?=\/\/ \S+$)/m
const OWN_SOURCE = /^\/\/ (packages\/[\w-]+\/[\w-]+\/src\/\S+\.ts)$/m

/**
 * A tsup plugin. When it bundles, esbuild declares every top-level `const` and class with `var`, and then none is
 * taken for a constant. This gives our own modules their `const` back, which saves the reader about 6% of its time.
 */
export const keepConst = {
  name: 'keep-const',
  renderChunk: (code) => ({ code: code.split(SECTION).map(withConst).join('') }),
}

function withConst(section) {
  const path = OWN_SOURCE.exec(section)?.[1]
  if (!path) return section
  const variables = readFileSync(path, 'utf8').match(/(?<=^(?:export )?let )\w+/gm) ?? []
  // A name that two modules use gets a number.
  const isVariable = (name) => variables.some((each) => name.startsWith(each) && /^\d*$/.test(name.slice(each.length)))
  return section.replace(/^var (\w+|\{ [\w, ]+ \}) =/gm, (found, name) =>
    isVariable(name) ? found : `const ${name} =`,
  )
}
