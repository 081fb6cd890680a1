/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// These functions are sent to the page as source text, so each must stand alone.

/** Runs before the page's scripts, and keeps `window[key]` at the number of its timers that are due soon. */
export function countTimers({ key, horizonMs }: { key: string; horizonMs: number }): void {
  const pending = new Set<unknown>()
  Object.defineProperty(window, key, { get: () => pending.size })
  for (const name of ['setTimeout', 'setInterval']) {
    const start = Reflect.get(window, name)
    Reflect.set(window, name, (handler: unknown, delay?: number, ...rest: unknown[]) => {
      const id: unknown = start(handler, delay, ...rest)
      if (Number(delay ?? 0) > horizonMs) return id
      pending.add(id)
      if (name === 'setTimeout') start(() => pending.delete(id), delay)
      return id
    })
  }
  for (const name of ['clearTimeout', 'clearInterval']) {
    const clear = Reflect.get(window, name)
    Reflect.set(window, name, (id: unknown) => void (pending.delete(id), clear(id)))
  }
}

/** How much text the page has, digits aside so that a clock does not count as change. -1 while it is being parsed. */
export function measureText(): number {
  if (document.readyState === 'loading') return -1
  let length = 0
  const roots: Node[] = [document.body ?? document]
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT)
    for (let node: Node | null = root; node; node = walker.nextNode()) {
      if (node instanceof Element && node.shadowRoot) roots.push(node.shadowRoot)
      if (node instanceof Text && !/^(?:script|style|noscript)$/.test(node.parentElement?.localName ?? '')) {
        length += node.data.replace(/[\s\d]+/g, '').length
      }
    }
  }
  return length
}

/** The page as it is shown: open shadow roots in place of their hosts' children, and slots filled. Code is left out. Empty if it is not HTML. */
export function serialize(maxChars: number): string {
  if (!document.contentType.includes('html')) return ''
  // A document without a window runs no custom element and loads nothing.
  const inert = document.implementation.createHTMLDocument()
  const html = inert.importNode(document.documentElement)
  const pairs: [source: Node, copy: Node][] = [[document.documentElement, html]]
  for (const [source, copy] of pairs) {
    const slotted = source instanceof HTMLSlotElement ? source.assignedNodes() : []
    const children =
      slotted.length > 0 ? slotted : ((source instanceof Element && source.shadowRoot) || source).childNodes
    for (const child of children) {
      if (child instanceof Element && child.matches('noscript, style, script:not([type*="ld+json"], [type^="math/"])'))
        continue
      pairs.push([child, copy.appendChild(inert.importNode(child))])
    }
  }
  return `<!doctype html>${html.outerHTML}`.slice(0, maxChars)
}
