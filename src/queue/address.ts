// A Redis address may hold a password, so no message here repeats what it was given.

import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { InvalidInputError } from "../errors.ts";

export interface Address {
  /** Safe to print. */
  readonly label: string;
  readonly options: RedisOptions;
}

const FORM = "redis://[user:password@]host[:port][/database], or rediss:// for TLS";
const DEFAULT_PORT = 6379;

export function parseAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : refuse("is not a URL");
  if (url.protocol !== "redis:" && url.protocol !== "rediss:") refuse("has another scheme");
  if (url.hostname === "") refuse("has no host");
  if (url.search || url.hash || !/^(\/\d*)?$/.test(url.pathname)) refuse("has more after the port");

  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || DEFAULT_PORT);
  return {
    label: `${url.protocol}//${url.hostname}:${port}${url.pathname}`,
    options: {
      host,
      port,
      db: Number(url.pathname.slice(1)),
      username: decode(url.username),
      password: decode(url.password),
      tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  };
}

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return refuse("has a stray %");
  }
}

function refuse(fault: string): never {
  throw new InvalidInputError(
    `the queue's address ${fault}`,
    `. Write it as ${FORM}, with any / ? # or % in a password percent-encoded`,
  );
}
