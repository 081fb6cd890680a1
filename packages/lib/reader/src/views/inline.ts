import { isMarkdown, type TextDocument } from './document.js'

const LINK_TARGET = /\]\([^\s()]*(?:\([^\s()]*\)[^\s()]*){0,8}(?: "[^"\n]{0,300}")?\)/g

/** Spaces stand in for link targets, so that only what a reader sees is matched and offsets still hold. */
export function visibleText(document: TextDocument): string {
  const { text } = document
  return isMarkdown(document) ? text.replace(LINK_TARGET, (target) => ' '.repeat(target.length)) : text
}

/** The words of one line of Markdown. */
export function plainText(markdown: string): string {
  return markdown
    .replace(LINK_TARGET, ']')
    .replace(/\\([!-/:-@[-`{-~])|`+([^`]*)`+|!?\[|\]|\*+|<\/?(?:a|img|span|code|em|b|i)\b[^<>]*>/g, '$1$2')
    .trim()
}

/** One line of at most `max` characters. */
export function shorten(text: string, max: number): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length <= max ? line : `${line.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`
}
