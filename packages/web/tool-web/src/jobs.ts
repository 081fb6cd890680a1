import * as reader from '@webseam/reader'
import { type Edition, type EditionRequest, makeEdition, versionOf } from './edition.js'
import { escapedSize } from './envelope.js'
import { Links } from './links.js'

/** What goes into and comes out of each piece of work whose cost grows with the page. All of it is plain data. */
interface Signatures {
  edition: [EditionRequest, Edition]
  open: [{ edition: Edition; target: reader.Target }, reader.Excerpt | undefined]
  find: [Listing & { words: string }, reader.Findings]
  outline: [Listing & { page: number }, { text: string; pages: number }]
  shortOutline: [Listing, string]
}

/** A view that lists places in an edition, in at most `bytes`. */
interface Listing {
  readonly url: string
  readonly edition: Edition
  readonly bytes: number
}

export type JobName = keyof Signatures
export type JobInput<Name extends JobName> = Signatures[Name][0]
export type JobOutput<Name extends JobName> = Signatures[Name][1]

interface Job<Name extends JobName> {
  run(input: JobInput<Name>): JobOutput<Name> | Promise<JobOutput<Name>>
  /** It could hold up the event loop, so it is worth a worker. */
  isLarge(input: JobInput<Name>): boolean
}

/** Nanoseconds for each character and for each `mark`, measured on the costliest input of each kind. */
const COST = {
  html: { mark: '<', perMark: 2500, perChar: 15 },
  layout: { mark: '\n', perMark: 3000, perChar: 25 },
  find: { mark: '\n', perMark: 6000, perChar: 150 },
}
/** Half of the 50 ms that the event loop may stall, since the first runs of any code are slower. */
const MAX_INLINE_NS = 25e6

/** The start of a line is a better place to open than its middle, up to this share of an output. */
const LOOK_BACK = 1 / 16

export const JOBS: { readonly [Name in JobName]: Job<Name> } = {
  edition: {
    run: makeEdition,
    isLarge: ({ body, scope }) =>
      exceeds(body.content, body.kind === 'html' && scope !== 'raw' ? COST.html : COST.layout),
  },
  open: {
    run({ edition: { document, room }, target }) {
      const layout = reader.layOut(document)
      const start = reader.locate(layout, target, room * LOOK_BACK)
      return start === undefined ? undefined : reader.excerptAt(layout, start, budgetOf(room))
    },
    isLarge: ({ edition, target }) => exceeds(edition.document.text, 'quotes' in target ? COST.find : COST.layout),
  },
  find: {
    run: ({ url, edition, bytes, words }) =>
      reader.findPassages(reader.layOut(edition.document), words, linksOf(url, edition).spot, budgetOf(bytes)),
    isLarge: ({ edition }) => exceeds(edition.document.text, COST.find),
  },
  outline: {
    run: ({ url, edition, bytes, page }) =>
      reader.outlinePage(entriesOf(edition), page, linksOf(url, edition).heading, budgetOf(bytes)),
    isLarge: ({ edition }) => exceeds(edition.document.text, COST.layout),
  },
  shortOutline: {
    run: ({ url, edition, bytes }) =>
      reader.shortOutline(entriesOf(edition), linksOf(url, edition).heading, budgetOf(bytes)),
    isLarge: ({ edition }) => exceeds(edition.document.text, COST.layout),
  },
}

export const linksOf = (url: string, edition: Edition): Links => new Links(url, edition.scope, versionOf(edition))

const budgetOf = (bytes: number): reader.Budget => ({ bytes, sizeOf: escapedSize })

function entriesOf({ document, parts }: Edition): reader.OutlineEntry[] {
  const partStarts = parts.map(({ start }) => start)
  return reader.outlineOf(reader.layOut(document), partStarts)
}

function exceeds(text: string, { mark, perMark, perChar }: (typeof COST)[keyof typeof COST]): boolean {
  let cost = text.length * perChar
  if (cost + text.length * perMark <= MAX_INLINE_NS) return false
  for (let at = text.indexOf(mark); at >= 0 && cost <= MAX_INLINE_NS; at = text.indexOf(mark, at + 1)) cost += perMark
  return cost > MAX_INLINE_NS
}
