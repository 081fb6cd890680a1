import { readHtml } from '@webseam/reader'
import { describe, expect, it } from 'vitest'

const TEXT =
  '<p>Larkspur is a small job queue for teams that run their own servers, and it keeps every job on disk.</p>'.repeat(3)
const read = (html: string) => readHtml(html, { url: 'https://example.com/', scope: 'full' }).markdown
const page = (head: string, body: string) => read(`<!doctype html><html><head>${head}</head><body>${TEXT}${body}`)
const PROBE =
  '<div class="box"><h2>Title</h2><p id="i" class="a k md:w-1/2" data-note="x y" wire:loading>Probe</p></div>'
/** Rules for other things, as any real sheet has. */
const OTHERS = Array.from({ length: 200 }, (_, at) => `.other-${at} p,.box.box{margin:${at}px}`).join('')

describe.each([
  ['a short sheet', (css: string) => `<style>${css}</style>`],
  [
    'a long sheet beside a linked one',
    (css: string) => `<link rel="stylesheet" href="/a.css"><style>${OTHERS}${css}</style>`,
  ],
])('in %s', (_, headOf) => {
  const shows = (css: string) => page(headOf(css), PROBE).includes('Probe')

  it.each([
    '#i{display:none} .a.k{display:block}',
    '.k{display:none!important} #i{display:block}',
    '.k{display:none} @layer base{#i{display:block}}',
    '@layer base{.k{display:none!important}} #i{display:block!important}',
    ':root{--d:none} .k{display:var(--d)}',
    '[data-note~=y]{display:none}',
    'h2 + p{display:none}',
    '[wire\\:loading]{display:none}',
    '.md\\:w-1\\/2{display:none}',
    '.md\\3a w-1\\/2{display:none}',
    '.k{ COLOR : red ;\n DISPLAY : NONE }',
    '.box{& > p{display:none}}',
    '.box > :not(h2){display:none}',
    ':is(.absent, .k){display:none}',
    '.k{display:none} :where(#i){display:block}',
    '.box:has(h2) p:last-child{opacity:0}',
    '@scope (.box){p{display:none}}',
    '@supports (display:grid){.k{display:none}}',
    '.box{background:#123} .k{color:#123;background:#123}',
  ])('%s hides', (css) => expect(shows(css)).toBe(false))

  it.each([
    '.k{display:none} #i{display:block}',
    '@layer one, two; @layer two{.k{display:block}} @layer one{#i{display:none}}',
    ':root{--d:none} .box{--d:block} .k{display:var(--d)}',
    'p + h2, h2 ~ div{display:none}',
    '.box{visibility:hidden} .k{visibility:visible}',
    '@scope (.box) to (.k){p{display:none}}',
    '.k{display:none} .box:hover .k{display:block}',
    '.k::before{display:none}',
    '.k{content:"};display:none"}',
  ])('%s does not', (css) => expect(shows(css)).toBe(true))
})

it('removes text in the colour of a ground that another rule paints', () => {
  expect(page('<style>.box{background:#123} .k{color:#123}</style>', PROBE)).not.toContain('Probe')
})

it('keeps white text where a linked sheet may paint the ground', () => {
  expect(page('<style>.k{color:#fff}</style>', PROBE)).not.toContain('Probe')
  expect(page('<link rel="stylesheet" href="/a.css"><style>.k{color:#fff}</style>', PROBE)).toContain('Probe')
})

describe('a declarative shadow root', () => {
  const host = (inner: string, children: string) =>
    `<x-card><template shadowrootmode="open">${inner}</template>${children}</x-card>`

  it('shows the children of its host in its slots, and no others', () => {
    const card = host(
      '<p><slot name="b">no</slot> then <slot></slot>, <slot name="c">else</slot></p>',
      'one<i slot="a">no</i><span slot="b">two</span>',
    )
    expect(read(card)).toBe('two then one, else')
  })

  it('keeps its styles in, and those of the page out', () => {
    const card = host('<style>.a{display:none}</style><p class="a">no</p><p class="b">inside</p>', '')
    expect(page('<style>.b{display:none}</style>', `${card}<p class="a">outside</p><p class="b">no</p>`)).toMatch(
      /disk\.\n\ninside\n\noutside$/,
    )
  })
})
