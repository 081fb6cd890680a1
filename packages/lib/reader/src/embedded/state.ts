import { type Entity, isEntity } from '../html/json-ld.ts'
import { keepShapes } from '../shapes.ts'
import type { Steps } from '../steps.ts'
import { StepBudget } from '../visibility/css/budget.ts'
import { DataReader, isName, isProse, isString, titleOf } from './data.ts'
import { Identity } from './identity.ts'
import { AUTHOR_KEY, type Post, signatureOf } from './post.ts'
import { proseToHtml } from './prose.ts'
import { RichText } from './rich-text.ts'

const REPLIES = /comment|repl(?:y|ies)|answer|^posts$|timeline|floor/i
const REPLY_TEXT = /^(?:\w*html|cooked|content|body|text|message|comment)$/i
const BODY =
  /body|content|text|html|markdown|block|section|paragraph|parts|component|children|items|nodes|element|article|story|post|value|rendered|data/i
const SUMMARY = /desc(?:ription)?$|summary|excerpt|abstract|teaser/i
const ID_KEYS = [
  'id',
  'slug',
  'uuid',
  'bvid',
  'videoId',
  'noteId',
  'article_id',
  'articleId',
  'itemId',
  'contId',
  'handle',
]
const MAX_DEPTH = 64
const MAX_REPLIES = 2000
const PARAGRAPH_LENGTH = 160
const VALUES_PER_STEP = 256

// A member is where the text is when it has this share of the prose of its record, or of its list.
const SHARE_OF_RECORD = 0.4
const SHARE_OF_LIST = 0.95
/** The page's own record may only be a teaser if it has less prose than this, and another text has so many times as much. */
const SURE_MASS = 800
const OUTWEIGHS = 6
/** The least prose that is given without a sign that it is the page's own. */
const MIN_NAMELESS = 400

/** A value with prose in it. */
interface Region {
  readonly value: string | object
  readonly key: string
  /** The length of all that prose. */
  readonly mass: number
  /** The part of it that is one text, without what stands around that. */
  readonly core?: Region
}

export interface Findings {
  /** The page's own text, and the replies to it. */
  readonly content: Post[]
  /** Texts that may be less than that, or something else. */
  readonly others: Post[]
}

/** Finds the text in an app's state by where its prose is, and takes it for the page's own if its record bears the page's name. */
export function* searchState(values: readonly unknown[], reader: DataReader, identity: Identity): Steps<Findings> {
  const search = new StateSearch(reader, identity)
  const regions: (Region | undefined)[] = []
  for (const value of values) regions.push(yield* search.weigh(value, '', -1, 0))
  const densest = regions.map(coreOf).reduce(heavier, undefined)
  yield
  const { own, namesPage, replies } = search
  const postOf = (region: Region | undefined) =>
    region ? [{ html: new RichText(reader).write(region.value, region.key) }] : []
  const ownMass = own?.mass ?? 0
  const isOutweighed =
    ownMass < SURE_MASS && densest !== undefined && densest.mass > Math.max(MIN_NAMELESS, OUTWEIGHS * ownMass)
  if (namesPage && replies.length > 0 && !isOutweighed) return { content: [...postOf(own), ...replies], others: [] }
  if (own && BODY.test(own.key) && !SUMMARY.test(own.key) && !isOutweighed) return { content: postOf(own), others: [] }
  const nameless = isOutweighed
    ? postOf(densest).filter(({ html }) => identity.isAbout(html) ?? BODY.test(densest.key))
    : []
  return {
    content: namesPage ? replies : [],
    others: [...postOf(own).filter(({ html }) => isString(own?.value) || identity.isAbout(html)), ...nameless],
  }
}

const coreOf = (region: Region | undefined): Region | undefined => region?.core ?? region
const heavier = (one: Region | undefined, other: Region | undefined) =>
  other && other.mass > (one?.mass ?? 0) ? other : one

class StateSearch {
  /** The longest text in a record that has the page's title or id. */
  own: Region | undefined = undefined
  namesPage = false
  readonly replies: Post[] = []
  private weighed = 0
  private readonly seen = new Set<object>()
  /** State often holds a post twice: in a list, and in a cache. */
  private readonly replyTexts = new Set<string>()
  private readonly labels = new Set<string>()
  private readonly reader: DataReader
  private readonly identity: Identity

  constructor(reader: DataReader, identity: Identity) {
    this.reader = reader
    this.identity = identity
  }

  /** `level` is how many replies a value stands in, and -1 outside any list of them. */
  *weigh(value: unknown, key: string, level: number, depth: number): Steps<Region | undefined> {
    if (++this.weighed % VALUES_PER_STEP === 0) yield
    if (isString(value)) return level < 1 && isProse(key, value) ? { value, key, mass: this.massOf(value) } : undefined
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH || this.seen.has(value)) return undefined
    if (!this.reader.budget.affords(8)) return undefined
    this.seen.add(value)
    const members = this.reader.membersOf(value, key)
    const isReply = level >= 0 && isEntity(value) && this.takesReply(value, members, level)
    let mass = 0
    let largest: Region | undefined
    for (const [name, member] of members) {
      const region = yield* this.weigh(
        member,
        name,
        isReply ? level + 1 : level < 0 && REPLIES.test(name) ? 0 : level,
        depth + 1,
      )
      mass += region?.mass ?? 0
      largest = heavier(largest, region)
    }
    const isCore = largest && largest.mass >= mass * (Array.isArray(value) ? SHARE_OF_LIST : SHARE_OF_RECORD)
    const region = mass > 0 && !isReply ? { value, key, mass, core: isCore ? coreOf(largest) : undefined } : undefined
    if (isEntity(value) && this.isNamed(value)) {
      this.namesPage = true
      this.own = heavier(this.own, coreOf(region))
    }
    return region
  }

  /** Labels and settings are short, and come again and again. */
  private massOf(text: string): number {
    if (text.length >= PARAGRAPH_LENGTH) return text.length
    const isNew = !this.labels.has(text)
    this.labels.add(text)
    return isNew ? text.length / 2 : 1
  }

  private isNamed(record: Entity): boolean {
    const name = titleOf(record) ?? record.name
    return (isName(name) && this.identity.hasTitle(name)) || ID_KEYS.some((key) => this.identity.hasId(record[key]))
  }

  private takesReply(record: Entity, members: readonly [string, string | object][], level: number): boolean {
    const texts = members.filter(([name]) => name.length < 40 && REPLY_TEXT.test(name))
    const [key, text] = texts.find(([name]) => /html$|cooked/i.test(name)) ?? texts[0] ?? []
    if (!key || titleOf(record) || !Object.keys(record).some((name) => AUTHOR_KEY.test(name))) return false
    if (this.replies.length === MAX_REPLIES || !this.reader.budget.affords(isString(text) ? text.length : 0))
      return true
    const html = isString(text) ? proseToHtml(text) : new RichText(this.reader).write(text, key)
    const signature = signatureOf(record)
    const whole = `${signature.author} ${html}`
    if (html && !this.replyTexts.has(whole)) this.replies.push({ html, signature, depth: level })
    this.replyTexts.add(whole)
    return true
  }
}

keepShapes(() => {
  const reader = new DataReader(new StepBudget(0), (value) => value)
  return [new StateSearch(reader, new Identity({ titles: [], url: '' })), new RichText(reader)]
})
