import { decodeHTMLStrict } from 'entities/decode'

const INLINE_ELEMENTS = 'a|abbr|b|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|time|u|wbr'
const BLOCK_ELEMENTS =
  'article|aside|blockquote|body|br|button|center|dd|details|div|dl|dt|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|' +
  'iframe|img|input|label|li|link|main|meta|nav|ol|p|pre|script|section|style|summary|svg|table|tbody|td|th|thead|title|tr|ul'
const ATTRIBUTES = String.raw`\s+[\w:-]+=[^<>]*`
const TAG = new RegExp(`<(/?)(?:(${INLINE_ELEMENTS})|(${BLOCK_ELEMENTS}))(${ATTRIBUTES}|\\s?/)?>`, 'gi')
const NOT_TEXT = /<!--[^]*?-->|<(script|style)\b[^<>]*>[^]*?<\/\1>/gi

/** Split by this, a text has its prose at every third position. */
const CODE = /```(?:[\w+#-]*\n)?([^]*?)(?:```|$)|`([^`\n]+)`/
const MARKDOWN: readonly (readonly [RegExp, string])[] = [
  [/!\[[^[\]]*\]\((?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)/g, ''],
  [/\[([^[\]]*)\]\((?:https?:|\.{0,2}\/|#)(?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)/g, '$1'],
  [/(?<![\w*])(\*{2,3})(?![\s*])([^*\n]+)(?<![\s(])\1(?![\w*])/g, '$2'],
  [/\^\[\d+\]\^/g, ''],
  [/^#{1,6} |(?<= )#{2,6} |^[-=|: ]{3,}$/gm, ''],
]

const MAY_HOLD_MARKUP = /[<&`*#[|]|---|===/
const INVISIBLE = /[\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu
/** Any run of spaces or control characters, except a single plain space. */
const GAP = /[^\S ][\s\0-\x1f\x7f-\x9f]*|[\0-\x1f\x7f-\x9f][\s\0-\x1f\x7f-\x9f]*| [\s\0-\x1f\x7f-\x9f]+/g
/** Markup rarely takes more than this many characters for one of text. It also bounds the work on a huge input. */
const MARKUP_FACTOR = 6

/** One line of at most `limit` characters, without HTML, entities or Markdown. `a < b` and `Vec<T>` stay. */
export function plainText(written: string, limit: number): string {
  let text = shorten(written.trim(), limit * MARKUP_FACTOR)
  if (MAY_HOLD_MARKUP.test(text)) {
    const pieces = text.split(CODE).map((piece, at) => (at % 3 === 0 ? withoutMarkup(piece) : piece))
    text = decodeHTMLStrict(pieces.join(''))
  }
  return shorten(text.replace(INVISIBLE, '').replace(GAP, ' ').trim(), limit)
}

function withoutMarkup(text: string): string {
  const untagged = text.includes('<') ? withoutTags(text.replace(NOT_TEXT, ' ')) : text
  return MARKDOWN.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), untagged)
}

/** A bare opening tag that nothing closes is usually the subject, as in "the <div> element" or `Box<B>`. */
function withoutTags(text: string): string {
  const lower = text.toLowerCase()
  return text.replace(TAG, (tag, closing?: string, inline?: string, block?: string, rest?: string, at = 0) => {
    const name = (inline ?? block ?? '').toLowerCase()
    const opensText = tag === `<${name}>` && /[\w<]/.test(text.charAt(at + tag.length))
    const isMarkup = closing || rest || opensText || name === 'br' || lower.includes(`</${name}>`, at)
    if (!isMarkup) return tag
    return inline ? '' : ' '
  })
}

/** Cuts at a space if one is near, and never inside a surrogate pair. */
function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const space = text.lastIndexOf(' ', limit - 1)
  return `${text.slice(0, space > limit * 0.9 ? space : limit - 1).replace(/[\ud800-\udbff]$/, '')}…`
}
