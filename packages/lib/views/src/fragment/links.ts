import { unwrapTypedUrl } from '@webseam/dsh-web'
import { isRoute, lazyPattern, withLetters } from '@webseam/reader'
import { percentEncode, printableUrl } from '../printable.ts'
import type { Span } from '../spans.ts'
import { type Scope, splitFragment, splitView } from './directives.ts'

/** A piece of a document, as a link needs it. */
export interface Place extends Span {
  /** What a person's browser can open near it: an id, `page=7`, `L10`, or a JSON Pointer. */
  readonly name?: string | undefined
  /** The name alone gives this piece. */
  readonly isNamed?: boolean
}

/** The views that a program can ask for by name. */
export interface ViewOptions {
  readonly find?: string
  readonly part?: number
  readonly outline?: boolean
  readonly full?: boolean
  readonly raw?: boolean
  /** Drops the view that the URL has, but for its scope and a page's image. */
  readonly all?: boolean
}

const MAX_NAME_CHARS = 80
/** Letters of any script stay as they are: percent-encoded Chinese takes several times the tokens. */
const unsafeInName = lazyPattern(() => /[^\p{L}\p{N}_.-]|\p{DI}/gu)
const unsafeInPointer = lazyPattern(() => /[^\p{L}\p{N}_.@$/~-]|\p{DI}/gu)

/** The URL that names a document: where the request ended, with a hash route but no other fragment. */
export function documentUrl(requested: string, final: string, isPage: boolean): string {
  const { page, fragment } = splitFragment(final)
  // Only a page has a script to follow a path.
  const route = [fragment, splitFragment(requested).fragment].find(
    (each) => isRoute(each) && (isPage || each[0] !== '/'),
  )
  return printableUrl(route === undefined ? page : `${page}#${route}`)
}

/** A URL as it was typed, with the directives for these options. */
export function urlOfView(typed: string, { find, part, outline, full, raw, all }: ViewOptions): string {
  const { url, view } = all ? splitView(typed) : { url: unwrapTypedUrl(typed), view: undefined }
  const directives = [
    (full || view?.scope === 'full') && 'full',
    (raw || view?.scope === 'raw') && 'raw',
    view?.image && `page=${view.page ?? 1}&image`,
    outline && 'outline',
    find !== undefined && findDirective(find),
    part !== undefined && `part=${part}`,
  ].filter(Boolean)
  return directives.length > 0 ? `${url}#:~:${directives.join('&')}` : url
}

function findDirective(words: string): string {
  const encoded = words
    .trim()
    .split(/\s+/)
    .map((word) => percentEncode(word, unsafeInName()))
  return `find=${encoded.join('+')}`
}

/** The URLs of the views of one version of a document. `splitView` reads them back. */
export class Links {
  readonly #url: string
  readonly #scope: Scope
  readonly #version: string

  constructor(url: string, scope: Scope, version: string) {
    this.#url = withLetters(url)
    this.#scope = scope
    this.#version = version
  }

  search(): string {
    return this.#to('', 'find=words')
  }

  start(): string {
    return this.#to('', 'part=1')
  }

  /** @param sizeMark Tells apart the parts that were cut to another size. */
  part(part: number, sizeMark: string): string {
    return this.#to('', `part=${part}&v=${this.#version}${sizeMark}`)
  }

  matches(words: string, part: number): string {
    return this.#to('', `${findDirective(words)}&part=${part}&v=${this.#version}`)
  }

  outline(part = 1, pointer = ''): string {
    const directives = part > 1 ? `outline&part=${part}&v=${this.#version}` : 'outline'
    return this.#to(percentEncode(pointer, unsafeInPointer()), directives)
  }

  /** Reads on from `start`, as far as `end` if there is one. */
  from(start: number, end?: number, fragment = ''): string {
    return this.#to(fragment, `at=${start}${end === undefined ? '' : `-${end}`}&v=${this.#version}`)
  }

  /** Even a name comes with `v=`, since a bare `#id` would be fetched afresh. */
  place({ start, end, name = '', isNamed }: Place, isPointer = false): string {
    const fragment = this.#fragmentFor(name, isPointer)
    return fragment && isNamed ? this.#to(fragment, `v=${this.#version}`) : this.from(start, end, fragment)
  }

  #to(fragment: string, directives: string): string {
    const hash = this.#url.includes('#') ? '' : `#${fragment}`
    return `${this.#url}${hash}:~:${this.#scope === 'main' ? '' : `${this.#scope}&`}${directives}`
  }

  #fragmentFor(name: string, isPointer: boolean): string {
    if (name.length > MAX_NAME_CHARS * (isPointer ? 3 : 1) || this.#url.includes('#') || name !== name.trim()) return ''
    return /^page=\d+$/.test(name) ? name : percentEncode(name, isPointer ? unsafeInPointer() : unsafeInName())
  }
}
