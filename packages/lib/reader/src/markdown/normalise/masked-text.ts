import { createText } from '../../html/create.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { unmask } from '../unmask.ts'

/** Puts the text that a browser would show in the place of Cloudflare's stand-in, if this is one. */
export function unmaskText(element: HtmlNode): boolean {
  const hex = element.attribute('data-cfemail')
  const text = hex && unmask(hex)
  if (text) element.replaceWith(createText(text))
  return Boolean(text)
}
