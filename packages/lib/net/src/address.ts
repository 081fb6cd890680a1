import { isIPv4 } from 'node:net'
import ipaddr from 'ipaddr.js'

export type Address = ipaddr.IPv4 | ipaddr.IPv6
export type AddressRange = [Address, number]

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')
/** What the Great Firewall's forged AAAA answers look like. */
const FORGED_IPV6 = ipaddr.IPv6.parseCIDR('2001::/96')
/** Azure's host agent: a public number that answers only inside a virtual machine. */
const AZURE_WIRE_SERVER = '168.63.129.16'

/** An IPv4-mapped address comes back as the IPv4 address that it reaches. A name gives `undefined`. */
export function parseAddress(host: string): Address | undefined {
  if (!host.includes(':')) return isIPv4(host) ? new ipaddr.IPv4(host.split('.').map(Number)) : undefined
  // Node's `isIPv6` takes 6 ms to compile its pattern, which a one-shot fetch would feel.
  return ipaddr.IPv6.isValid(host) ? ipaddr.process(host.replace(/%.*/, '')) : undefined
}

/** A CIDR, or one address. */
export function parseRange(text: string): AddressRange | undefined {
  const [, host = '', prefix] = /^\[?([^/\]]+)\]?(?:\/(\d{1,3}))?$/.exec(text) ?? []
  const address = parseAddress(host)
  if (!address) return undefined
  const width = address.kind() === 'ipv4' ? 32 : 128
  const mappedBits = width === 32 && host.includes(':') ? 96 : 0
  const bits = prefix === undefined ? width : Number(prefix) - mappedBits
  return bits >= 0 && bits <= width ? [address, bits] : undefined
}

export function inRanges(address: Address, ranges: readonly AddressRange[]): boolean {
  return ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits))
}

export function isPublic(address: Address): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast' && address.toString() !== AZURE_WIRE_SERVER
  // Under DNS64 every IPv4 site has such an address.
  if (address.match(NAT64)) return isPublic(new ipaddr.IPv4(address.toByteArray().slice(12)))
  return address.match(GLOBAL_UNICAST) && address.range() === 'unicast'
}

/** An answer that a censoring or filtering resolver gives in place of the true one. */
export function isSinkhole(address: Address): boolean {
  return ['unspecified', 'loopback'].includes(address.range()) || inRanges(address, [FORGED_IPV6])
}
