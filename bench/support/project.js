/** Imports the built entry of `packages/<folder>`. */
export const importBuilt = (folder) => import(new URL(`../../packages/${folder}/dist/index.js`, import.meta.url).href)
