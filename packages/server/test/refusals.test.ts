import { once } from "node:events";
import { connect, Server } from "node:net";
import { text } from "node:stream/consumers";
import { PcseError } from "@pcse/types";
import { expect, onTestFinished, test, vi } from "vitest";
import { JSON_TYPE } from "../../../test/support/http.ts";
import { checkAccess } from "../src/http/access.ts";
import { startServer } from "../src/http/index.ts";
import { ROUTES } from "../src/http/routes.ts";
import { pathOf, scratchServer } from "./support.ts";

const COMPILE = "/v1/users/ada/compile";
const QUERY = { query: "Explain attention." };
const nested = (depth: number) => `{"query":${"[".repeat(depth)}${"]".repeat(depth)}}`;

test.each<[string, number, string, string, string, unknown?, Record<string, string>?]>([
  ["an unknown path", 404, "not_found", "GET", "/v1/nothing"],
  ["an empty user id", 404, "not_found", "GET", "/v1/users//state"],
  ["a way round to another user", 404, "not_found", "GET", "/v1/users/ada/../grace/state"],
  ["dots for a user id", 400, "invalid_input", "GET", "/v1/users/../state"],
  ["encoded dots", 400, "invalid_input", "GET", "/v1/users/%2e%2e/state"],
  ["dots for a rule id", 404, "not_found", "DELETE", "/v1/users/ada/rules/.."],
  ["an unknown rule", 404, "not_found", "POST", "/v1/users/ada/rules/ffffffff/accept"],
  ["a wrong method", 405, "method_not_allowed", "GET", COMPILE],
  ["a form", 415, "unsupported_media_type", "POST", COMPILE, "a=b", { "content-type": "text/plain" }],
  ["gzip", 415, "unsupported_media_type", "POST", COMPILE, QUERY, { "content-encoding": "gzip" }],
  ["cut JSON", 400, "invalid_json", "POST", COMPILE, '{"query":'],
  ["an empty body", 400, "invalid_json", "POST", COMPILE, ""],
  ["Latin-1", 400, "invalid_json", "POST", COMPILE, Buffer.from('{"query":"é"}', "latin1")],
  ["a list", 400, "invalid_input", "POST", COMPILE, []],
  ["deep nesting", 400, "limit_exceeded", "POST", COMPILE, nested(1_000_000)],
  ["a stated length over the limit", 413, "body_too_large", "POST", COMPILE, " ".repeat(10_000_001)],
  ["NUL in a user id", 400, "invalid_input", "GET", "/v1/users/a%00b/state"],
  ["a bad escape in a user id", 400, "invalid_input", "GET", "/v1/users/%ff/state"],
  ["a long user id", 400, "invalid_input", "GET", `/v1/users/${"x".repeat(257)}/state`],
  ["a huge user id", 431, "headers_too_large", "GET", `/v1/users/${"x".repeat(20_000)}/state`],
  ["an unknown status", 400, "invalid_input", "GET", "/v1/users/ada/rules?status=new"],
  ["an odd expectation", 417, "expectation_failed", "GET", "/health", undefined, { expect: "tea" }],
  ["a foreign Host", 403, "forbidden", "GET", "/health", undefined, { host: "shop.example" }],
  ["a look-alike Host", 403, "forbidden", "GET", "/health", undefined, { host: "127.0.0.1.shop.example" }],
  ["a foreign Origin", 403, "forbidden", "POST", COMPILE, QUERY, { origin: "https://shop.example" }],
  ["another port's Origin", 403, "forbidden", "POST", COMPILE, QUERY, { origin: "http://127.0.0.1:1" }],
  ["a sandboxed page", 403, "forbidden", "POST", COMPILE, QUERY, { origin: "null" }],
])("%s gets %i %s", async (_, status, code, method, path, body, headers) => {
  const { call } = await scratchServer();
  const reply = await call(method, path, body, headers);
  expect(reply).toMatchObject({ status, body: { error: { code, message: expect.any(String) } } });
  expect(reply.headers["content-type"]).toMatch(/^application\/json/);
});

test.each([
  [{}, "query is missing."],
  [{ query: 1 }, "query must be of type string."],
  [{ ...QUERY, projct: "shop" }, "projct is not known here. /openapi.json lists what is."],
])("%j is told what is wrong", async (body, message) => {
  const { call } = await scratchServer();
  expect((await call("POST", COMPILE, body)).body.error).toEqual({
    code: "invalid_input",
    message,
    field: message.split(" ")[0],
  });
});

test("ordinary requests that look odd are served", async () => {
  const { call, url } = await scratchServer();
  const json = JSON.stringify({ query: `\\"${"[".repeat(100)}` });
  for (const body of [json, `\ufeff${json}`, Buffer.from(`\ufeff${json}`, "utf16le")]) {
    expect((await call("POST", COMPILE, body, { origin: url })).status).toBe(200);
  }
  expect((await call("GET", "/health", undefined, { host: "LOCALHOST:80" })).body).toEqual({ status: "ok" });
  expect(await call("HEAD", "/health")).toMatchObject({ status: 200, raw: "" });
});

test("a chunked body within the limit is read", async () => {
  const { open } = await scratchServer();
  const { outgoing, reply } = open("POST", COMPILE, JSON_TYPE);
  outgoing.write('{"query":');
  outgoing.end('"Tidy the parser"}');
  expect(await reply).toMatchObject({ status: 200, body: { prompt: "Tidy the parser" } });
});

test("a chunked body is refused at the limit, before it ends", async () => {
  const { open, call } = await scratchServer();
  const { outgoing, reply } = open("POST", COMPILE, JSON_TYPE);
  outgoing.write(" ".repeat(10_000_001));
  expect((await reply).status).toBe(413);
  outgoing.destroy();
  expect((await call("POST", COMPILE, JSON.stringify(QUERY).padEnd(10_000_000))).status).toBe(200);
});

test.each(["hello\r\n\r\n", "GET /health HTTP/1.1\r\n\r\n", "GET /health HTTP/1.1\r\nHost: a b\r\n\r\n"])(
  "%j is no request, and gets the same error shape",
  async (bytes) => {
    const { url } = await scratchServer();
    const reply = await text(connect(Number(new URL(url).port), "127.0.0.1").end(bytes));
    expect(reply).toMatch(/^HTTP\/1.1 400 .*\{"error":\{"code":"invalid_input"/s);
  },
);

test("with a token, every route under /v1 needs it, and only the allowed names pass", async () => {
  const { call } = await scratchServer({ token: "s3cret", allowedHosts: ["PCSE.internal"] });
  for (const route of ROUTES) {
    for (const authorization of ["", "Bearer s3cre", "Bearer s3cret2", "Basic s3cret"]) {
      const reply = await call(route.method, pathOf(route, "ada"), route.body?.example, { authorization });
      expect([reply.status, reply.headers["www-authenticate"]]).toEqual([401, "Bearer"]);
    }
  }
  const from = async (host: string) =>
    (await call("POST", COMPILE, QUERY, { host, authorization: "bearer s3cret" })).status;
  expect([await from("pcse.internal:7273"), await from("shop.example")]).toEqual([200, 403]);
  expect((await call("GET", "/health")).status).toBe(200);
  expect((await call("GET", "/openapi.json")).body.security).toEqual([{ bearer: [] }]);
});

test.each(["0.0.0.0", "::", "", "192.0.2.1", "127.shop.example"])("%j needs a token", async (host) => {
  const { pcse } = await scratchServer();
  // Even a broken guard must bind nothing.
  const listen = vi.spyOn(Server.prototype, "listen").mockImplementation(() => expect.unreachable());
  onTestFinished(() => listen.mockRestore());
  await expect(startServer(pcse, { host })).rejects.toThrow(/Set PCSE_TOKEN/);
  expect(() => checkAccess({ host, token: "s3cret", allowedHosts: [] })).not.toThrow();
});

test("a failure tells the caller nothing of its cause, and the log nothing of the user", async () => {
  const { pcse, call } = await scratchServer({ logLevel: "ERROR" });
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  vi.spyOn(pcse, "compilePrompt")
    .mockRejectedValueOnce(new TypeError("walrus\n    at walrus"))
    .mockRejectedValueOnce(new PcseError("unavailable", "The store at /data/pcse.db is locked."));
  const replies = [await call("POST", COMPILE, QUERY), await call("POST", COMPILE, QUERY)];
  expect(replies.map(({ status }) => status)).toEqual([500, 503]);
  expect(JSON.stringify(replies)).not.toMatch(/walrus|pcse\.db/);
  const log = stderr.mock.calls.join("");
  expect(log).toMatch(/TypeError.*refusals\.test.*pcse\.db is locked/s);
  expect(log).not.toMatch(/walrus|users\/ada/);
});

test("closing does not wait for a connection that has sent nothing", async () => {
  const { url, close, call } = await scratchServer();
  const silent = connect(Number(new URL(url).port), "127.0.0.1");
  await once(silent, "connect");
  await call("GET", "/health");
  const [, received] = await Promise.all([close(), text(silent)]);
  expect(received).toBe("");
});
