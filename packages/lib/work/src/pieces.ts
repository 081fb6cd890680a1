// A reply crosses in pieces. Node joins a message and reads it in one turn, which for 40 MB held the host for 70 ms.
import type { ReplyMessage } from './messages.ts'

const PIECE_BYTES = 2 ** 20

export interface Piece {
  readonly bytes: Buffer
  readonly at: number
  readonly total: number
}

export function* piecesOf(reply: ReplyMessage): Generator<Piece> {
  const whole = process.getBuiltinModule('node:v8').serialize(reply)
  for (let at = 0; at < whole.length; at += PIECE_BYTES)
    yield { bytes: whole.subarray(at, at + PIECE_BYTES), at, total: whole.length }
}

/** Gives a listener for pieces, which calls `onReply` after the last of each reply. */
export function joining(onReply: (reply: ReplyMessage) => void): (piece: Piece) => void {
  let started: Buffer | undefined
  return ({ bytes, at, total }) => {
    const whole = started ?? Buffer.allocUnsafeSlow(total)
    whole.set(bytes, at)
    started = at + bytes.length < total ? whole : undefined
    if (!started) onReply(process.getBuiltinModule('node:v8').deserialize(whole))
  }
}
