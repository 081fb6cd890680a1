import { escapeUTF8 } from 'entities/escape'
import { createElement } from '../html/create.ts'
import { parseHtml } from '../html/parse.ts'
import type { HtmlNode } from '../html/tree.ts'
import { removeHidden } from '../visibility/remove-hidden.ts'
import { NEARLY_EMPTY, substanceOf } from '../visibility/substance.ts'
import type { VisiblePage } from '../visibility/visible-page.ts'
import { lettersOf } from '../letters.ts'
import { finish } from '../steps.ts'
import type { Identity } from './identity.ts'
import { type Post, signatureToHtml } from './post.ts'

/** How much of what is in sight a text's ending is looked for in, and how long that ending is. */
const MAX_SIGHT = 200_000
const ENDING = 30
const MAX_POSTS = 2000
const MAX_QUOTES = 6

/** Makes a tree of the posts that a page does not show already. What they hide is removed, as on the page. */
export class Unseen {
  private readonly page: VisiblePage
  private readonly identity: Identity
  private letters: string | undefined = undefined

  constructor(page: VisiblePage, identity: Identity) {
    this.page = page
    this.identity = identity
  }

  of(posts: readonly Post[]): HtmlNode | undefined {
    const all = createElement('div')
    posts.slice(0, MAX_POSTS).forEach((post, at) => {
      let node = post.html ? this.treeOf(post, at === 0 && /\s(?:class|id)=/.test(post.html)) : undefined
      for (let quotes = Math.min(post.depth ?? 0, MAX_QUOTES); node && quotes > 0; quotes--)
        node = createElement('blockquote', {}, [node])
      if (node) all.append(node)
    })
    return all.first && all
  }

  private treeOf({ html, title, signature, isPage }: Post, isStyled: boolean): HtmlNode | undefined {
    const styles = isStyled
      ? this.page.head.filter(({ name }) => name === 'style').map(({ text }) => `<style>${text}</style>`)
      : []
    const parsed = parseHtml(styles.join('') + html)
    finish(removeHidden(parsed))
    const tree = isPage ? mainPartOf(parsed.body) : parsed.body
    const heading = tree.find(({ name }) => name === 'h1')
    if (heading && this.identity.hasTitle(heading.text)) heading.remove()
    if (
      isPage
        ? substanceOf(tree, Infinity, (node) => node.isBlock && !node.first?.isBlock && this.isShown(node.text)) <
          NEARLY_EMPTY
        : this.isShown(tree.text, signature?.author)
    )
      return undefined
    const head = title && !this.identity.hasTitle(title) ? `<h2>${escapeUTF8(title)}</h2>` : ''
    return createElement('div', {}, [parseHtml(head + (signature ? signatureToHtml(signature) : '')).body, tree])
  }

  /** A few words may stand anywhere, so they count only with their author. */
  private isShown(text: string, author = ''): boolean {
    this.letters ??= lettersOf(this.page.body.text.slice(0, 10 * MAX_SIGHT)).slice(0, MAX_SIGHT)
    const ending = lettersOf(text.trimEnd().slice(-20 * ENDING)).slice(-ENDING)
    return this.letters.includes(ending) && (ending.length === ENDING || this.letters.includes(lettersOf(author)))
  }
}

/** A layout's `main` may hold only the outlet of a router, and the page be rendered apart from it. */
function mainPartOf(body: HtmlNode): HtmlNode {
  const main = body.find(({ name }) => name === 'main')
  return main && 2 * substanceOf(main) > substanceOf(body) ? main : body
}
