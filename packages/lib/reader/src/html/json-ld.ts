import type { HtmlNode } from './tree.js'

export type Entity = Readonly<Record<string, unknown>>

const isEntity = (value: unknown): value is Entity =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The top-level things that a page's JSON-LD describes, with those of its graphs and main entities. */
export function entitiesOf(head: readonly HtmlNode[]): Entity[] {
  return head
    .filter((node) => node.name === 'script' && node.attribute('type')?.toLowerCase().includes('ld+json'))
    .flatMap((script) => listed(parse(script.text)))
    .flatMap((entity) => [entity, ...listed(entity['@graph'])])
    .flatMap((entity) => [entity, ...listed(entity.mainEntity)])
}

export const listed = (value: unknown): Entity[] => (Array.isArray(value) ? value : [value]).filter(isEntity)

export const hasType = (entity: Entity, type: RegExp): boolean =>
  [entity['@type']].flat().some((name) => typeof name === 'string' && type.test(name))

function parse(json: string): unknown {
  try {
    // Templates often leave raw line breaks inside strings.
    return JSON.parse(json.replace(/[\n\r\t]/g, ' '))
  } catch {
    return undefined
  }
}
