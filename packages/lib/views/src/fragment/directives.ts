import { unwrapTypedUrl, WebError } from '@webseam/dsh-web'
import { decodedOrNothing, isRoute } from '@webseam/reader'
import { oneLine } from '../printable.ts'
import type { Quote } from '../search/quotes.ts'

export type Scope = 'main' | 'full' | 'raw'

/** What a URL's fragment asks for. */
export interface View {
  readonly scope: Scope
  /** It has a directive, so a snapshot may answer it. */
  readonly followUp: boolean
  readonly id?: string
  /** A fragment that starts with a slash, which in a JSON document names a value. */
  readonly pointer?: string
  readonly find?: string
  /** Words that came beside the URL. They are searched for when the fragment names no place. */
  readonly question?: string
  /** The readings of `text=`, likeliest first. */
  readonly quotes?: readonly Quote[]
  readonly outline?: boolean
  readonly image?: boolean
  /** Of the document, the outline or the matches. */
  readonly part?: number
  readonly page?: number
  /** Offsets into the document. Only our own links carry them. */
  readonly at?: { readonly start: number; readonly end?: number }
  readonly version?: string
}

const KNOWN =
  'The directives are find=words, text=words, part=2, page=2, outline, image, full and raw; join them with &.'

const DELIMITER = /#?(?::|%3a)(?:~|%7e)(?::|%3a)/i
const NAME = '(?:(?:find|text|part|page|at|v)=|(?:outline|image|full|raw)(?:$|&|=(?:true|1)(?:$|&)))'
const SEPARATOR = new RegExp(`(?:&amp;|[&#])(?=${NAME})`, 'i')
/** As `encodeURIComponent` leaves directives: no `=` or `&` is bare. */
const ENCODED_WHOLE = /^[a-z]+%(?:3d|26)[^=&]*$/i
/** Words may hold an `&`, and PDF viewers put their own settings after a page: #page=7&zoom=100. */
const KEEPS_AMPERSANDS = /^\s*(?:find|text|page)\s*=/i
/** After `%23`, it belongs to another URL inside the query. */
const MISSING_HASH = new RegExp(`(?<!%23):~:(?=${NAME})`, 'i')
/** Without `:~:`, only what could hardly be an id counts as a directive. */
const LOOSE = new RegExp(`#(?=(?:find|text)=|(?:part|page)=\\d+(?:$|[&#])|(?:outline|image|full|raw)&${NAME})`, 'i')
/** One character of UTF-8. A control is no text, so `%02d` is not one. */
const ESCAPE = /%(?:0[9ad]|[2-7][\da-f]|[cd][\da-f]%[\da-f]{2}|e[\da-f](?:%[\da-f]{2}){2}|f[0-4](?:%[\da-f]{2}){3})/gi

/** Splits a URL, as typed, into the document's URL and the view. The provider tidies and checks the former. */
export function splitView(typed: string): { url: string; view: View } {
  const bare = unwrapTypedUrl(typed)
  if (!/#|:~:/.test(bare)) return { url: bare, view: { scope: 'main', followUp: false } }
  const { page, fragment } = splitFragment(bare.includes('#') ? bare : bare.replace(MISSING_HASH, '#$&'))
  if (!page && fragment)
    throw invalidView(
      'A link that starts with # is a place in the page that has it. Put the URL of that page before it.',
    )
  const [head = '', ...strict] = `#${fragment}`.split(DELIMITER)
  const [place = '', ...loose] = head.split(LOOSE)
  const directives = [...loose, ...strict]
    .flatMap((text) => (ENCODED_WHOLE.test(text) ? unescape(text) : text).split(SEPARATOR))
    .flatMap((text) => (KEEPS_AMPERSANDS.test(text) ? text : text.split('&')))
    .filter((text) => text.trim())
  const view = directives.reduce(withDirective, { scope: 'main', followUp: directives.length > 0 })
  const pointer = place.startsWith('#/') ? unescape(place.slice(1)) : undefined
  return { url: isRoute(place.slice(1)) ? page + place : page, view: { ...view, id: idIn(place), pointer } }
}

export const invalidView = (message: string): WebError => new WebError(message, 'WEB_INVALID_ARGUMENTS')

/** A `%` that starts no character is itself, as in `%ad` or `100%`. */
export function unescape(text: string): string {
  return text.replace(ESCAPE, (escape) => decodedOrNothing(escape) ?? escape)
}

/** The id that a URL's fragment names, if any. */
export function idIn(url: string): string | undefined {
  const [fragment = ''] = splitFragment(url).fragment.split(DELIMITER)
  return isRoute(fragment) ? undefined : unescape(fragment).trim() || undefined
}

export function splitFragment(url: string): { page: string; fragment: string } {
  const hash = url.indexOf('#')
  return hash < 0 ? { page: url, fragment: '' } : { page: url.slice(0, hash), fragment: url.slice(hash + 1) }
}

function withDirective(view: View, directive: string): View {
  const [, typedName = '', value = ''] = /^([^=]*)=?(.*)$/s.exec(directive.trim()) ?? []
  const name = typedName.trim().toLowerCase()
  const refuse = (fault: string) => invalidView(`The directive "${oneLine(directive, 60)}" ${fault}. ${KNOWN}`)
  switch (name) {
    case 'find':
    case 'text': {
      // A form writes a space as a plus, which `C++` and a lone `+` are not.
      const words = unescape(value.replace(/(?<=[^\s+])\+(?=[^\s+])/g, ' ')).trim()
      if (!words) throw refuse('has no words')
      // Put after a `Next:` URL, it starts a new search.
      return name === 'find'
        ? { ...view, find: words, part: undefined }
        : { ...view, quotes: view.quotes ?? quotesOf(value) }
    }
    case 'part':
    case 'page': {
      const number = Number(/^\d+(?=$|&)/.exec(value.trim())?.[0])
      if (!(number >= 1)) throw refuse('needs a whole number, counted from 1')
      return { ...view, [name]: number }
    }
    case 'at': {
      const [, start, end] = /^(\d+)(?:-(\d+))?$/.exec(value.trim()) ?? []
      if (!start) throw refuse('needs an offset, as our links have it')
      return { ...view, at: { start: Number(start), end: Number(end) > Number(start) ? Number(end) : undefined } }
    }
    case 'v':
      return { ...view, version: value.replace(/\W/g, '') }
    case 'outline':
    case 'image':
    case 'full':
    case 'raw':
      if (!/^(?:true|1)?$/.test(value)) throw refuse('takes no value')
      if (name === 'image') return { ...view, image: true }
      if (name !== 'outline') return { ...view, scope: view.scope === 'raw' ? 'raw' : name }
      // Put after a `Next:` URL, it follows a part of the document, not of the outline.
      return {
        ...view,
        outline: true,
        find: view.version ? undefined : view.find,
        part: view.version ? undefined : view.part,
      }
  }
  throw refuse('is unknown')
}

/** A browser writes `[prefix-,]start[,end][,-suffix]`, while a model's commas are those of its sentence. */
function quotesOf(value: string): Quote[] {
  const terms = value.split(',')
  const prefix = terms.length > 1 && terms[0]?.endsWith('-') ? unescape(terms.shift() ?? '') : ''
  const suffix = terms.length > 1 && terms.at(-1)?.startsWith('-') ? unescape(terms.pop() ?? '') : ''
  const whole = { prefix, text: unescape(terms.join(',')), suffix }
  const isRange = terms.length === 2 && !terms[1]?.startsWith(' ')
  return isRange ? [whole, { prefix, text: unescape(terms[0] ?? '') }] : [whole]
}
