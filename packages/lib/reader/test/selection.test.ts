import { htmlToMarkdown, readHtml, traceHtml } from '@webseam/reader'
import { describe, expect, it } from 'vitest'
import { featureNames, loadModel } from '../src/extract/model.ts'
import weights from '../src/extract/weights.json' with { type: 'json' }

const url = 'https://example.com/blog/ponds'
const TEXT = [
  'The parish council has published its account of the work on the ponds, which ran a little over its budget.',
  'Most of the money went on the wall below the mill, where the winter floods had carried away the footings.',
  'Volunteers replanted the bank with willow and alder over four weekends, and the path reopened in the spring.',
  'A survey of the silt will follow next year, once the water has settled and the reeds have grown back again.',
]
  .map((text) => `<p>${text}</p>`)
  .join('')
const page = ({ head = '', lead = '', tail = '', after = '' }) =>
  `<title>The ponds</title>${head}<main><article><h1>The ponds</h1>${lead}${TEXT}${tail}</article>${after}</main>`
const read = (parts: object, at = url) => htmlToMarkdown(page(parts), { url: at })

describe('a short last section', () => {
  it.each([
    'Response',
    'Responses',
    'Shared state',
    'Unrelated errors',
    'Subscribers',
    'Cookies',
    'Comments in YAML',
    'Login flow',
    'Tags',
  ])('called %s stays', (name) => {
    const tail = `<h2 id="${name.toLowerCase().replaceAll(' ', '-')}">${name}</h2><p>It returns the job.</p>`
    expect(read({ tail }, 'https://example.com/docs/jobs')).toContain(`## ${name}\n\nIt returns the job.`)
  })

  it.each([
    '<h2>Gallery</h2>',
    '<h2>Gallery</h2><h3>Spring</h3>',
    '<h2>More</h2><div><button>Load</button></div>',
    '<h2>Any questions?</h2>',
  ])('that is only %s goes', (tail) => expect(read({ tail })).toMatch(/grown back again\.$/))
})

it('keeps a boxed note at the end of a text', () => {
  const tail =
    '<div class="alert is-info"><p class="alert-title">Note</p><p>Permits have <a href="/permits">moved to their own page</a>.</p></div>'
  expect(read({ tail })).toContain('moved to their own page')
})

it('ends an article before its small print', () => {
  const tail = '<p>责任编辑：王五</p><div>本站所刊登的各种新闻和专题资料，均为本站版权所有，未经授权禁止使用。</div>'
  expect(read({ tail })).toMatch(/grown back again\.$/)
})

it("keeps a chapter's list of pages", () => {
  const entries = ['Introduction', 'Types of index', 'Several columns', 'Ordering', 'Partial indexes']
  const list = entries.map((entry, at) => `<dt><a href="part-${at}.html">${entry}</a></dt>`).join('')
  const markdown = read(
    { lead: `<div class="toc"><p>Table of Contents</p><dl class="toc">${list}</dl></div>` },
    'https://example.com/docs/indexes.html',
  )
  for (const entry of entries) expect(markdown).toContain(`[${entry}](`)
})

describe('comments under an article', () => {
  const says = (at: number) => `<p>I walked there on day ${at}, and the path was dry all the way to the mill.</p>`
  const times = (count: number, write: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => write(at)).join('')

  it.each([
    [
      3,
      `<section id="comments">${times(3, (at) => `<div class="comment"><b>reader${at}</b>${says(at)}</div>`)}</section>`,
    ],
    [1, `<section id="comments"><div class="comment"><b>reader</b>${says(1)}</div></section>`],
    [
      4,
      `<div id="comments"><ol class="commentlist"><li class="comment"><div class="comment-body"><cite>ann</cite>${says(9)}</div>
      <ol class="children">${times(3, (at) => `<li class="comment"><div class="comment-body"><cite>bo${at}</cite>${says(at)}</div></li>`)}</ol></li></ol></div>`,
    ],
    [
      2,
      `<div class="pinglun"><h3>网友评论</h3><ul>${times(2, (at) => `<li><b>网友${at}</b><p>第${at}次去，路很好走。</p></li>`)}</ul></div>`,
    ],
    [
      0,
      '<section id="comments"><h2>Leave a reply</h2><form class="comment-form"><p>Your address stays private.</p><textarea></textarea></form></section>',
    ],
    [0, ''],
  ])('are counted: %i', (count, after) => {
    const { markdown, commentsLeftOut, paragraphsLeftOut } = readHtml(page({ after }), { url })
    expect({ commentsLeftOut, paragraphsLeftOut }).toEqual({ commentsLeftOut: count, paragraphsLeftOut: 0 })
    expect(markdown).not.toMatch(/I walked|路很好走/)
  })
})

describe('the next page', () => {
  const pager = (links: string) => ({ after: `<div class="pagination">${links}</div>` })

  it.each([
    [url, { head: '<link rel="next" href="?page=2">' }, '?page=2'],
    [`${url}?page=2`, pager('<a href="?page=1">1</a> 2 <a href="?page=3">3</a>'), '?page=3'],
    [url, pager('1 <a href="/blog/ponds/2/">2</a>'), '/blog/ponds/2/'],
    [url, { after: '<div><a href="/blog/ponds-continued">Next page</a></div>' }, '/blog/ponds-continued'],
    [
      'https://example.com/news/8841.html',
      { after: '<div class="fy"><a href="8841_2.html">下一页</a></div>' },
      '/news/8841_2.html',
    ],
    [
      'https://example.com/news/8841.html',
      { after: '<div>1 <a href="8841_2.html">2</a> <a href="8841_3.html">3</a></div>' },
      '/news/8841_2.html',
    ],
  ])('of %s is named, once', (at, parts, next) => {
    const markdown = read(parts, at)
    expect(markdown.split('\n').at(-1)).toMatch(/^\[Next page\]/)
    expect(markdown.split(`${next})`)).toHaveLength(2)
  })

  it.each([
    [url, { head: '<link rel="next" href="/blog/weirs">' }],
    ['https://example.com/post/41', pager('<a href="/post/42">Next</a>')],
    [url, pager('<a href="https://other.example/blog/ponds?page=2">2</a>')],
  ])('of %s is not another article', (at, parts) => expect(read(parts, at)).not.toContain('Next page'))
})

describe('a byline', () => {
  const second = (author: string) => read({ head: `<meta name="author" content="${author}">` }).split('\n\n')[1]

  it.each(['Ada Fenwick', 'Ada Fenwick and Jo de Wit', '林小禾'])('names %s', (author) =>
    expect(second(author)).toBe(author),
  )
  it.each(['admin', 'Example', 'www.example.com', '@ponds', 'Read all of our stories about the ponds', '佚名'])(
    'is not %s',
    (author) => expect(second(author)).toMatch(/^The parish council/),
  )
})

describe('the trace', () => {
  const html = page({ after: '<div class="share"><a href="/mail">Share by email</a></div>' })
  const lines = traceHtml(html, { url })

  it('agrees with the output on every line', () => {
    const markdown = htmlToMarkdown(html, { url })
    expect(lines.map(({ isKept }) => isKept)).toEqual([true, true, true, true, true, false])
    for (const { text, isKept } of lines) expect(markdown.includes(text)).toBe(isKept)
  })

  it('names the step, the place and the features that decided', () => {
    expect(lines[0].decidedBy).toBe('title')
    const { path, decidedBy, chance, reasons } = lines.at(-1)!
    expect({ path, decidedBy }).toEqual({ path: 'main > div.share > a', decidedBy: 'model' })
    expect(chance).toBeLessThan(0.5)
    expect(reasons.some(({ feature, push }) => feature.startsWith('name') && push < 0)).toBe(true)
  })
})

it('has weights that were trained on the features of today', () => {
  expect(weights.featureNames).toEqual(featureNames(loadModel(weights).names))
})
