// Stands between the browser and a server, and spoils the solver's replies on demand.

import { createServer, request } from "node:http";
import { listen } from "./tab.js";

/** @param {string} target */
export async function startProxy(target) {
  /** @type {"none" | "down" | "busy" | "slow"} */
  let fault = "none";
  /** @type {(() => void)[]} */
  const held = [];
  const server = createServer((incoming, outgoing) => {
    const forward = () => {
      const onward = request(target + incoming.url, { method: incoming.method, headers: incoming.headers, agent: false }, (reply) =>
        reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
      );
      incoming.pipe(onward.on("error", () => outgoing.destroy()));
    };
    if (fault === "none" || incoming.method !== "POST") forward();
    else if (fault === "slow") held.push(forward);
    else if (fault === "down") outgoing.destroy();
    else outgoing.writeHead(503, { "Retry-After": "1" }).end('{"error": "the server is busy: try again shortly"}');
  });
  return {
    ...(await listen(server)),
    /** @param {typeof fault} wanted */
    spoil(wanted) {
      fault = wanted;
    },
    /** Lets replies through again, first those that were held back. */
    mend() {
      fault = "none";
      for (const forward of held.splice(0)) forward();
    },
  };
}
