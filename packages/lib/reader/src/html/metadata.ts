import { decodeHTML } from 'entities/decode'
import { stripInvisible } from '../invisible.js'
import { entitiesOf, type Entity, hasType, listed } from './json-ld.js'
import type { HtmlNode } from './tree.js'

/** What a page states about itself, outside its body. */
export interface Metadata {
  /** Its titles, those without the site's name first. */
  readonly titles: readonly string[]
  readonly description?: string
  readonly author?: string
  /** `YYYY-MM-DD`, in the page's own time zone. */
  readonly date?: string
  readonly kind?: 'article' | 'product' | 'thread'
  /** The whole text of the article, where JSON-LD carries it. It may be HTML. */
  readonly articleBody?: string
  /** The page's URL, and the one against which its links resolve. */
  readonly url: string
  readonly baseUrl: string
}

const ARTICLE = /Article|Posting|Report|Recipe|Review|Question/
const THREAD = /DiscussionForumPosting|QAPage/
const MAX_TITLE_LENGTH = 300
const MAX_AUTHOR_LENGTH = 100

const AUTHOR_KEYS = ['author', 'article:author', 'og:article:author', 'citation_author', 'dc.creator']
const DATE_KEYS = [
  'article:published_time',
  'datepublished',
  'pubdate',
  'publishdate',
  'citation_date',
  'dc.date',
  'date',
]

export function readMetadata(head: readonly HtmlNode[], url: string): Metadata {
  const meta = new Map<string, string>()
  for (const node of head) {
    if (node.name !== 'meta') continue
    const key = (node.attribute('property') ?? node.attribute('name') ?? node.attribute('itemprop'))?.toLowerCase()
    if (key && !meta.get(key)) meta.set(key, node.attribute('content') ?? '')
  }
  const entities = entitiesOf(head)
  const article = entities.find((entity) => hasType(entity, ARTICLE))
  const product = entities.find((entity) => hasType(entity, /^Product/))
  const titles = [
    meta.get('og:title'),
    meta.get('articletitle'),
    textOf(article?.headline),
    head.find(({ name }) => name === 'title')?.text,
  ]
  const authors = [authorOf(article, entities), ...AUTHOR_KEYS.map((key) => meta.get(key))].map(oneLine)
  const base = head.find((node) => node.name === 'base' && node.attribute('href'))?.attribute('href')
  const body = article?.articleBody ?? article?.text
  return {
    titles: titles.map((title) => cut(oneLine(title), MAX_TITLE_LENGTH)).filter(Boolean),
    description:
      oneLine(
        textOf(product?.description)?.replace(/<[^<>]*>/g, ' ') ??
          meta.get('description') ??
          meta.get('og:description'),
      ) || undefined,
    author: authors.find((name) => name && name.length <= MAX_AUTHOR_LENGTH && !/^(?:https?:)?\//.test(name)),
    date: [textOf(article?.datePublished), ...DATE_KEYS.map((key) => meta.get(key))].map(dayOf).find(Boolean),
    kind: kindOf(entities, meta.get('og:type') ?? ''),
    articleBody: typeof body === 'string' ? body : undefined,
    url,
    baseUrl: (base && URL.parse(base, url)?.href) || url,
  }
}

export const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim()

const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? stripInvisible(decodeHTML(value)) : undefined

function authorOf(article: Entity | undefined, entities: readonly Entity[]): string | undefined {
  const byId = (id: unknown) => (id === undefined ? undefined : entities.find((entity) => entity['@id'] === id))
  const people = listed(article?.author).slice(0, 5)
  const names = people.map((person) => textOf(person.name ?? byId(person['@id'])?.name))
  return names.filter(Boolean).join(', ') || textOf([article?.author].flat()[0])
}

function dayOf(stated = ''): string | undefined {
  const [, year, month = '', day = ''] = /^\s*([12]\d{3})[-/.年](\d\d?)[-/.月](\d\d?)/.exec(stated) ?? []
  if (year) return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  const spelled = /\d\d? [a-z]{3,9},? \d{4}|[a-z]{3,9}\.? \d\d?,? \d{4}/i.exec(stated.slice(0, 60))?.[0]
  const time = Date.parse(`${spelled} UTC`)
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10)
}

function kindOf(entities: readonly Entity[], openGraphType: string): Metadata['kind'] {
  const has = (type: RegExp) => entities.some((entity) => hasType(entity, type))
  if (has(THREAD)) return 'thread'
  if (has(ARTICLE)) return 'article'
  if (has(/^Product/) || openGraphType === 'product') return 'product'
  return openGraphType === 'article' ? 'article' : undefined
}
