import type { Metadata } from '../html/metadata.ts'
import { lettersOf } from '../letters.ts'

const MIN_LENGTH = 4
const OPENING = 6000

/** What a page is called, by which its own record is told from the others in its data. */
export class Identity {
  private readonly parts: readonly string[]
  private letters: readonly string[] | undefined = undefined
  private readonly titleText: string
  private readonly ids: ReadonlySet<string>

  constructor({ titles, url }: Pick<Metadata, 'titles' | 'url'>) {
    const parts = titles.flatMap((title) => [
      title,
      ...title
        .split(/ [-|–—·•] |[_|｜]|(?<=\p{Ideographic})-/u)
        .toSorted((one, other) => other.length - one.length)
        .slice(0, 1),
    ])
    this.titleText = parts[1] ?? ''
    this.parts = parts
    const { pathname = '', searchParams = [] } = URL.parse(url) ?? {}
    const last =
      pathname
        .split('/')
        .findLast(Boolean)
        ?.replace(/\.s?html?$/, '') ?? ''
    this.ids = new Set([last, ...Array.from(searchParams, ([, value]) => value)])
  }

  /** The page's title may add the site's name to it. */
  hasTitle(title: string): boolean {
    const letters = lettersOf(title)
    return (
      letters.length >= 2 &&
      (this.letters ??= this.parts.map(lettersOf)).some(
        (own) =>
          own === letters ||
          (letters.length >= MIN_LENGTH && own.includes(letters) && 2 * letters.length >= own.length),
      )
    )
  }

  /** Whether a text has most of the title's words. A title of a word or two is only the site's, and cannot tell. */
  isAbout(text: string): boolean | undefined {
    const words = this.titleText.toLowerCase().match(/\p{Ideographic}{2}|[^\P{L}\p{Ideographic}]{4,}/gu) ?? []
    const opening = text.slice(0, OPENING).toLowerCase()
    const isName = words.length < 3 && this.titleText.split(' ').length < 3
    return isName ? undefined : 2 * words.filter((word) => opening.includes(word)).length >= words.length
  }

  hasId(id: unknown): boolean {
    return (
      (typeof id === 'string' || typeof id === 'number') && String(id).length >= MIN_LENGTH && this.ids.has(String(id))
    )
  }
}
