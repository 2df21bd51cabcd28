// Which of this computer's addresses a phone on the same network is likeliest to reach.

import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Containers, virtual machines and VPNs, by the names that systems give their adapters. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|lxc|lxd|podman|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

/** What an adapter gives itself when it finds no network. */
const SELF_ASSIGNED = /^169\.254\./;

/** The private ranges, in the order in which home routers favour them, and then all the rest. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^/];

function unlikeliness(adapter: string, address: string): number {
  const range = RANGES.findIndex((pattern) => pattern.test(address));
  return VIRTUAL_ADAPTER.test(adapter) ? RANGES.length + range : range;
}

/** The IPv4 addresses that another device might reach, best first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .filter(({ address }) => !SELF_ASSIGNED.test(address))
        .map(({ address }) => ({ address, rank: unlikeliness(adapter, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
