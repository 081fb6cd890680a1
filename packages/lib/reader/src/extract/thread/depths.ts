import type { Box } from '../box.ts'
import { framesOf } from './heads.ts'
import { findAround, type Post } from './posts.ts'

const DEPTH_ATTRIBUTES = ['depth', 'data-depth', 'aria-level', 'indent']
const REPLIES = /children|replies|nested|sub-?comment/i

/** For each post, how many replies deep it stands. A remark is one deeper than the post that it is on. */
export function depthsOf(posts: readonly Post[], remarks: readonly Post[]): Map<Post, number> {
  const depths = depthsAmong(posts)
  const found = new Map(posts.map((post, at) => [post, depths[at] ?? 0]))
  for (const remark of remarks) {
    const post = findAround(posts, remark.body, (each) => each)
    found.set(remark, 1 + ((post && found.get(post)) ?? 0))
  }
  return found
}

function depthsAmong(posts: readonly Post[]): number[] {
  const stated = posts.map(statedDepth)
  const least = stated.reduce((lowest: number, depth) => Math.min(lowest, depth ?? Infinity), Infinity)
  if (least < Infinity) return stated.map((depth) => (depth ?? least) - least)

  const open: Post[] = []
  const depths = posts.map((post) => {
    for (let last; (last = open.at(-1)) && !answers(post.body, last.body);) open.pop()
    return open.push(post) - 1
  })
  // That all posts answer the first says nothing, and would quote the whole thread.
  return depths.includes(0, 1) ? depths : depths.map((depth) => Math.max(0, depth - 1))
}

/** A flat list may give the depth on the post, or on the empty cell that indents it. */
function statedDepth(post: Post): number | undefined {
  const nodes = framesOf(post)
  for (const node of [...nodes, ...nodes.flatMap(({ name, first }) => (name === 'tr' && first) || [])]) {
    for (const name of DEPTH_ATTRIBUTES) {
      const depth = node.attribute(name)
      if (depth && /^\d\d?$/.test(depth)) return Number(depth)
    }
  }
  return undefined
}

/** A reply stands in a box of replies, or in one like the box that holds both it and what it answers. */
function answers(reply: Box, earlier: Box): boolean {
  const step = reply.depth - earlier.depth
  if (step <= 0) return false
  const path: Box[] = []
  let common: Box | undefined = reply
  for (; common && !common.holds(earlier.first); common = common.parent) path.push(common)
  const outer = path.slice(-step)
  return outer[0]?.family.key === common?.family.key || outer.some(({ node }) => REPLIES.test(node.classes.text))
}
