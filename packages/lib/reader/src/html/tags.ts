/** Starts a new line of text. */
export const BLOCK = 1
/** Has no children and no end tag. */
export const VOID = 2
/** Keeps its white space. */
export const PREFORMATTED = 4
export const HEADING = 8
/** An end tag from inside cannot close anything outside it. */
export const BARRIER = 16
/** Its end tag counts even across an unclosed block. */
export const FORMATTING = 32
/** Its start tag ends an open paragraph. */
export const ENDS_PARAGRAPH = 64
/** Its body is text to the tokenizer, never markup. */
export const RAW = 128
/** Part of the HTML standard, so `/>` does not close it. */
export const STANDARD = 256
/** Shows a picture or a player, and none of its children. */
export const MEDIA = 512
const INPUT = 1024
export const TEXT_NODE = 2048
/** May hold a site's menus. */
export const MENU = 4096
/** Says something about the page, and takes no place of its own in the tree. */
export const SPECIAL = 8192

export interface Tag {
  readonly name: string
  readonly flags: number
}

const NAMES_BY_FLAGS: readonly (readonly [number, string])[] = [
  [
    BLOCK | ENDS_PARAGRAPH,
    'address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form ' +
      'header hgroup li main menu nav ol p search section summary ul',
  ],
  [BLOCK | ENDS_PARAGRAPH | HEADING, 'h1 h2 h3 h4 h5 h6'],
  [BLOCK | ENDS_PARAGRAPH | PREFORMATTED, 'pre listing'],
  [BLOCK | ENDS_PARAGRAPH | PREFORMATTED | RAW, 'xmp plaintext'],
  [BLOCK | ENDS_PARAGRAPH | VOID, 'hr'],
  [BLOCK | ENDS_PARAGRAPH | BARRIER, 'table'],
  [BLOCK | BARRIER, 'caption td th'],
  [BLOCK, 'body legend optgroup option tbody tfoot thead tr'],
  [BARRIER, 'template'],
  [VOID, 'area base br col keygen link meta param source track wbr'],
  [VOID | MEDIA, 'embed frame img'],
  [VOID | INPUT, 'input'],
  [MEDIA, 'audio canvas video'],
  [INPUT, 'button select'],
  [RAW | MEDIA, 'iframe'],
  [RAW, 'noembed noframes script style title'],
  [RAW | PREFORMATTED | INPUT, 'textarea'],
  [FORMATTING, 'a b big code em font i nobr s small strike strong tt u'],
  [0, 'abbr cite colgroup del head html ins kbd label mark noscript object picture q rp rt ruby'],
  [0, 'span sub sup svg time var'],
  [MENU, 'footer header nav'],
  [SPECIAL, 'base body head html link meta noembed noframes script style title'],
]

/** Lets a piece of the source be looked up without being sliced out. It is never 0, and fits a small integer. */
export function hashOf(text: string, start: number, end: number): number {
  let hash = 0
  for (let at = start; at < end; at++) hash = hashWith(hash, text.charCodeAt(at))
  return finishHash(hash)
}

export const hashWith = (hash: number, code: number): number => (Math.imul(hash, 1_000_003) + code) | 0
/** The last character must reach the bits that stay. The lowest two are left clear, for a caller to mark. */
export const finishHash = (hash: number): number => (Math.imul(hash, 0x9e3779b1) >>> 4) << 2 || 4

/** A place in `RECENT`, where a standard name is found again without being sliced out. */
const slotOf = (text: string, start: number, end: number): number =>
  ((text.charCodeAt(start) & 31) * 97 + (text.charCodeAt(end - 1) & 31) * 11 + (end - start) * 331) & 1023

const TAGS = new Map<string, Tag>()
const RECENT: (Tag | undefined)[] = Array.from({ length: 1024 })
for (const [flags, names] of NAMES_BY_FLAGS) {
  for (const name of names.split(' ')) TAGS.set(name, { name, flags: flags | (TAGS.get(name)?.flags ?? STANDARD) })
}

/** Whether `text` spells the lower-case `name` from `start` on, in either case. */
export function spells(text: string, start: number, name: string): boolean {
  for (let at = 0; at < name.length; at++) {
    if ((text.charCodeAt(start + at) | 0x20) !== (name.charCodeAt(at) | 0x20)) return false
  }
  return true
}

/** The tag that `html` names between the two offsets. */
export function tagAt(html: string, start: number, end: number): Tag {
  const slot = slotOf(html, start, end)
  const recent = RECENT[slot]
  if (recent?.name.length === end - start && spells(html, start, recent.name)) return recent
  const name = html.slice(start, end).toLowerCase()
  const known = TAGS.get(name)
  return known ? (RECENT[slot] = known) : { name, flags: 0 }
}

export const tagNamed = (name: string): Tag => tagAt(name, 0, name.length)
