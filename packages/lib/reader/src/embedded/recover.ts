import { type Metadata, readMetadata } from '../html/metadata.ts'
import { parseHtml } from '../html/parse.ts'
import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'
import { finish, type Steps } from '../steps.ts'
import { StepBudget } from '../visibility/css/budget.ts'
import { removeHidden } from '../visibility/remove-hidden.ts'
import { NEARLY_EMPTY, substanceOf } from '../visibility/substance.ts'
import type { VisiblePage } from '../visibility/visible-page.ts'
import { DataReader } from './data.ts'
import { Flight } from './flight.ts'
import { postsOnGitHub } from './github.ts'
import { Identity } from './identity.ts'
import { payloadsOf } from './payloads.ts'
import type { Post } from './post.ts'
import { proseToHtml } from './prose.ts'
import { postsInSchema, summaryInSchema } from './schema.ts'
import { isListing, needsScripts } from './shell.ts'
import { searchState } from './state.ts'
import { Unseen } from './unseen.ts'

export interface Recovery {
  /** Content that is only in the page's data, to follow what it shows. */
  readonly recovered?: HtmlNode
  /** The page has nothing to read until its scripts run, or only a summary. */
  readonly emptyShell: boolean
}

/** A page with more than this in sight shows its content, or as much of it as it means to. */
const MAX_TEASER = 4 * NEARLY_EMPTY
const MIN_SUMMARY = 40
/** No shell has this many nodes. Stopping there keeps the test quick on any page. */
const MAX_SHELL_NODES = 15_000

/** Whether a page has nothing to read until its scripts run. */
export function isEmptyShell(html: string): boolean {
  const parsed = parseHtml(html, { maxNodes: MAX_SHELL_NODES })
  if (!parsed.isWhole) return false
  const page = { ...parsed, ...finish(removeHidden(parsed)) }
  return needsScripts(page) && finish(recoverContent(page, readMetadata(page.head, ''))).emptyShell
}

/** Reads what a page keeps in its data and leaves to a script to show. No script is run. */
export function* recoverContent(page: VisiblePage, metadata: Metadata): Steps<Recovery> {
  const inSight = page.isAmple ? Infinity : substanceOf(page.body, MAX_TEASER)
  const onPlatform = postsOnGitHub(page.head)
  if (inSight > MAX_TEASER && onPlatform.length === 0) return { emptyShell: false }
  if (inSight >= NEARLY_EMPTY && !page.head.some(({ name }) => name === 'script'))
    return { emptyShell: needsScripts(page) }
  const identity = new Identity(metadata)
  const unseen = new Unseen(page, identity)
  if (onPlatform.length > 0) return { recovered: unseen.of(onPlatform), emptyShell: false }

  const { contents, summaries } = yield* searchData(page, metadata, identity)
  yield
  const content = largest(contents.map((posts) => unseen.of(posts)))
  const emptyShell = needsScripts(page)
  const size = content ? textSize(content) : 0
  const other = inSight < NEARLY_EMPTY ? largest(summaries.map((post) => unseen.of([post]))) : undefined
  if (size > (inSight < NEARLY_EMPTY ? 1 : 2) * inSight && 2 * size > (other ? textSize(other) : 0))
    return { recovered: content, emptyShell: false }
  if (inSight >= NEARLY_EMPTY) return { emptyShell }
  const summary = largest([
    other,
    emptyShell ? unseen.of([{ html: proseToHtml(metadata.description ?? '') }]) : undefined,
  ])
  return { recovered: summary && textSize(summary) >= MIN_SUMMARY ? summary : undefined, emptyShell }
}

/** Each account of its whole content that a page's data gives, and the texts that may be less than that. */
function* searchData(
  page: VisiblePage,
  { entities }: Metadata,
  identity: Identity,
): Steps<{ contents: Post[][]; summaries: Post[] }> {
  const budget = new StepBudget(page.body.source.html.length)
  const payloads = isListing(page.body) ? { values: [], flight: '' } : payloadsOf(page)
  yield
  const flight = new Flight(payloads.flight, budget)
  const rendered = flight.html()
  const reader = new DataReader(budget, payloads.flight ? flight.resolve : (value) => value)
  const { content, others } = yield* searchState([...payloads.values, ...flight.properties], reader, identity)
  return {
    contents: [...postsInSchema(entities), content, [{ html: rendered, isPage: true }]],
    summaries: [{ html: summaryInSchema(entities) }, ...others],
  }
}

const largest = (nodes: readonly (HtmlNode | undefined)[]): HtmlNode | undefined =>
  nodes.reduce((best, node) => (node && (!best || textSize(node) > textSize(best)) ? node : best), undefined)
