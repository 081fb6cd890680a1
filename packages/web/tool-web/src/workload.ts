import type { Steps } from '@webseam/views'

/** HTML is read in steps with pauses between them, and one step may be most of the work. */
const MAX_LIGHT_NS = 50e6
/** What looks like a script here may be text to the parser. */
const MAX_LIGHT_CHARS = 8e6
/** A page over this takes about half a second or more, and no ordinary page should wait behind it. */
const MAX_ORDINARY_NS = 800e6

/** Nanoseconds, measured warm on the costliest input of each kind. A real page takes under half of its estimate. */
const COST = {
  char: 1,
  tag: 100,
  startTag: 750,
  written: 3000,
  textRun: 9000,
  textChar: 25,
  styleChar: 12,
  dataChar: 35,
}
/** A page with less text than this may have its content read from its scripts, at this cost for each character. */
const SHELL = { textChars: 3000, scriptChar: 100 }
/** One run of text is decoded, tidied and escaped in one step, at this cost for each character past those of any paragraph. */
const LONG_RUN = { chars: 20_000, char: 150 }
/** In a tag of this length, each character outside quotes and each quoted value has a cost of its own. */
const LONG_TAG = 500
const IN_TAG = { bareChar: 20, value: 150 }
/** Elements that are written even when they hold no text. */
const WRITTEN = /img|t[dhr]|[bh]r|input|iframe|video|audio/iy
const RAW_END = /^<\/(?:script|style)/i
const TAGS_PER_STEP = 4096

/** What an element holds. `data` is JSON-LD. */
type Content = 'text' | 'style' | 'script' | 'data'

/** Length alone says little: most of a large page is scripts and wrappers, which cost next to nothing beside its lines. */
export function* workloadOf(html: string): Steps<'light' | 'ordinary' | 'heavy'> {
  let cost = html.length * COST.char
  const chars = { text: 0, style: 0, script: 0, data: 0 }
  let textStart = 0
  let inside: Content = 'text'
  for (let at = html.indexOf('<'), tags = 1; at >= 0; at = html.indexOf('<', at + 1), tags++) {
    if (tags % TAGS_PER_STEP === 0) yield
    // The estimate runs on the event loop too, so the rest of a large page is taken to be like its start.
    if (cost > MAX_ORDINARY_NS / 4) return cost * html.length > MAX_ORDINARY_NS * at ? 'heavy' : 'ordinary'
    // Tags count wherever they stand, so that no trick with quotes or comments can hide them from this estimate.
    const initial = html[at + 1]
    const isStart = initial !== '/'
    WRITTEN.lastIndex = at + 1
    cost += COST.tag + (isStart ? COST.startTag + (WRITTEN.test(html) ? COST.written : 0) : 0)
    const endsRaw: boolean = inside !== 'text' && !isStart && RAW_END.test(html.slice(at, at + 8))
    if (at < textStart && !endsRaw) continue
    let textEnd = at
    while (textEnd > textStart && html.charCodeAt(textEnd - 1) <= 32) textEnd--
    if (textEnd > textStart) cost += COST.textRun
    chars[inside] += Math.max(0, textEnd - textStart)
    if (inside === 'text') cost += costOfRun(textEnd - textStart)
    textStart = html.indexOf('>', at) + 1 || html.length
    if (inside === 'text') {
      if (textStart - at > LONG_TAG) cost += costOfTag(html.slice(at, textStart))
      if (initial === 's') inside = contentOf(html.slice(at, textStart))
    } else if (endsRaw) inside = 'text'
  }
  chars[inside] += html.length - textStart
  if (inside === 'text') cost += costOfRun(html.length - textStart)
  cost += chars.text * COST.textChar + chars.style * COST.styleChar + chars.data * COST.dataChar
  if (chars.text < SHELL.textChars) cost += (chars.script + chars.data) * SHELL.scriptChar
  if (cost <= MAX_LIGHT_NS && html.length <= MAX_LIGHT_CHARS) return 'light'
  return cost <= MAX_ORDINARY_NS ? 'ordinary' : 'heavy'
}

const costOfRun = (chars: number): number => Math.max(0, chars - LONG_RUN.chars) * LONG_RUN.char

function contentOf(startTag: string): Content {
  if (startTag.startsWith('<script')) return startTag.includes('ld+json') ? 'data' : 'script'
  return startTag.startsWith('<style') ? 'style' : 'text'
}

function costOfTag(tag: string): number {
  let cost = 0
  let from = 0
  for (let open; cost <= MAX_LIGHT_NS && (open = tag.indexOf('="', from)) >= 0;) {
    cost += (open - from) * IN_TAG.bareChar + IN_TAG.value
    from = tag.indexOf('"', open + 2) + 1 || tag.length
  }
  return cost + (tag.length - from) * IN_TAG.bareChar
}
