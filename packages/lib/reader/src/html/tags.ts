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
  [VOID, 'area base br col embed frame img input keygen link meta param source track wbr'],
  [RAW, 'iframe noembed noframes script style title'],
  [RAW | PREFORMATTED, 'textarea'],
  [FORMATTING, 'a b big code em font i nobr s small strike strong tt u'],
  [0, 'abbr audio button canvas cite colgroup del head html ins kbd label mark noscript object picture q rp rt ruby'],
  [0, 'select span sub sup time var video'],
]

/** Letters and digits hash alike in either case, so a known name is found without being sliced out. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0
  for (let at = start; at < end; at++) hash = (hash * 31 + (text.charCodeAt(at) | 0x20)) & 0xfffffff
  return hash
}

const TAGS = new Map<number, Tag>()
for (const [flags, names] of NAMES_BY_FLAGS) {
  for (const name of names.split(' ')) TAGS.set(hashOf(name, 0, name.length), { name, flags: flags | STANDARD })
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
  const known = TAGS.get(hashOf(html, start, end))
  if (known?.name.length === end - start && spells(html, start, known.name)) return known
  return { name: html.slice(start, end).toLowerCase(), flags: 0 }
}

export const tagNamed = (name: string): Tag => tagAt(name, 0, name.length)
