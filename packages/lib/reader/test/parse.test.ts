import { readHtml, readHtmlInSteps } from '@webseam/reader'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const url = 'https://example.com/page'
const whole = (html: string) => readHtml(html, { url, scope: 'full' }).markdown

describe('markup is read as a browser reads it', () => {
  it.each([
    ['omitted end tags', '<p>one<p>two<ul><li>a<li>b</ul><p>three', 'one\n\ntwo\n\n- a\n- b\n\nthree'],
    ['omitted cell tags', '<table><tr><th>a<th>b<tr><td>1<td>2</table>', '| a | b |\n| --- | --- |\n| 1 | 2 |'],
    ['upper case', '<P>one</P><UL><LI><A HREF="/a">two</A></UL>', 'one\n\n- [two](https://example.com/a)'],
    ['a stray end tag in a cell', '<div hidden><table><tr><td></div>no</table></div>yes', 'yes'],
    ['a link that ends inside a block', '<a href="/a"><div>in</a></div><p>out', '[in](https://example.com/a)\n\nout'],
    [
      'a link that is never closed',
      '<a href="/a">a <a href="/b">b</a> c',
      '[a](https://example.com/a) [b](https://example.com/b) c',
    ],
    ['text after the body', '<body><p>one</p></body></html><p>two', 'one\n\ntwo'],
    ['a CDATA marker', '<![CDATA[ <div></div><p>one</p><p>two ]]></p>', 'one\n\ntwo ]]>'],
    ['a script that closes itself', '<script src="a.js"/><p>one</p>', 'one'],
    ['markup in a script', '<script>document.write("<p>no</p>")</script><p>one', 'one'],
    ['a drawing', '<p>one <svg><style>a{}</style><path d="M0 0"/></svg> two', 'one two'],
    ['a drawing that is never closed', '<svg><path d="M0 0"><p>one</p>', 'one'],
    [
      'an icon with a title',
      '<table><tr><th>a<th>b<tr><td>1<td><svg><title>Yes</title></svg></table>',
      '| a | b |\n| --- | --- |\n| 1 | Yes |',
    ],
    [
      'a declarative shadow root',
      '<x-a><template shadowrootmode="open"><p>one</template></x-a><template>no</template>',
      'one',
    ],
    ['a page cut inside a tag', '<p>one</p><a href="/a', 'one'],
    ['unseen characters, written or escaped', '<p>a\u{e0041}b&#xe0042;c', 'abc'],
  ])('%s', (_, html, markdown) => expect(whole(html)).toBe(markdown))

  it('keeps the structure that follows runaway nesting', () => {
    const html = `${'<div><font>'.repeat(50_000)}<ul><li>a<li>b</ul>${'</font></div>'.repeat(50_000)}<p>end`
    expect(whole(html)).toBe('- a\n- b\n\nend')
  })

  it('keeps deeply nested text hidden', () => {
    expect(whole(`<p>yes</p><div hidden>${'<div>'.repeat(300)}${'</div>'.repeat(299)}no</div></div>`)).toBe('yes')
  })
})

it('reads any soup of tags, in either scope, with its anchors inside the text', async () => {
  const name = fc.constantFrom(
    ...'div p a b h1 li ul table tr td pre svg script style title noscript template nav math'.split(' '),
  )
  const attribute = fc.constantFrom('', ' hidden', ' id="S:0"', ' id="B:0"', ' class=x', ' style="font-size:0"', '/')
  const piece = fc.oneof(
    fc.tuple(name, attribute).map(([tag, rest]) => `<${tag}${rest}>`),
    name.map((tag) => `</${tag}>`),
    fc.constantFrom('.x{display:none}', '@media print{', '}', '<!--', '<![CDATA[', '&amp', '图书馆。'),
    fc.string({ unit: 'binary' }),
  )
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), fc.constantFrom('main', 'full'), (pieces, scope) => {
      const { markdown, anchors } = readHtml(pieces.join(''), { url, scope })
      for (const offset of anchors.values()) expect(offset).toBeLessThanOrEqual(markdown.length)
    }),
    { numRuns: 1000 },
  )
})

describe('reading in steps', () => {
  const sheet = Array.from({ length: 3000 }, (_, at) => `.c${at}{display:${at % 2 ? 'none' : 'block'}}`).join('')
  const pageOf = (word: string) =>
    `<style>${sheet}</style><main>` +
    Array.from({ length: 1500 }, (_, at) => `<div><svg><path/></svg><p class="c${at}">${word} ${at}.</p></div>`).join(
      '',
    )

  it('takes more steps for a larger page', () => {
    const stepsFor = (html: string) => Array.from(readHtmlInSteps(html, { url })).length
    expect(stepsFor(pageOf('Apple'))).toBeGreaterThan(10 * stepsFor('<p>Apple.</p>'))
  })

  it('gives each of two pages its own text when their steps take turns', () => {
    const words = ['Apple', 'Pear']
    const readers = words.map((word) => readHtmlInSteps(pageOf(word), { url, scope: 'full' }))
    const texts: string[] = []
    while (Object.keys(texts).length < readers.length) {
      readers.forEach((reader, at) => {
        const { value } = reader.next()
        if (value) texts[at] = value.markdown
      })
    }
    const expected = (word: string) => Array.from({ length: 750 }, (_, at) => `${word} ${2 * at}.`).join('\n\n')
    expect(texts).toEqual(words.map(expected))
  })
})
