import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import * as v from "valibot";
import { expect, test } from "vitest";
import { repoPath } from "../../../test/support/cli.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { createApp } from "../src/http/app.ts";
import { ROUTES } from "../src/http/routes.ts";
import { pathOf, scratchServer } from "./support.ts";

const ADA = "/v1/users/ada";
const SHORT = { message_id: "m1", content: "From now on, keep your answers short." };
const QUERY = { query: "Explain attention." };

test("a message shapes the next prompt, and repeating its id changes nothing", async () => {
  const { call } = await scratchServer();
  expect((await call("POST", `${ADA}/compile`, QUERY)).body.prompt).toBe(QUERY.query);
  await call("POST", `${ADA}/messages`, { ...SHORT, session_id: null });
  const before = await call("GET", `${ADA}/export?quotes=true`);
  const again = await call("POST", `${ADA}/messages`, { ...SHORT, content: "Always explain step by step." });
  expect(again.body).toEqual({ duplicate: true, candidates: [] });
  expect((await call("GET", `${ADA}/export?quotes=true`)).raw).toBe(before.raw);

  const { body } = await call("POST", `${ADA}/compile`, QUERY);
  expect(body.active_profile_codes).toEqual(["STYLE.CONCISE.HIGH"]);
  expect(body.prompt).toBe(`${body.briefing}\n\n${QUERY.query}`);
  expect((await call("POST", `${ADA}/compile`, { ...QUERY, budget: 0 })).body.briefing).toBe("");
});

test("a request at either end of a long query is heard", async () => {
  const { call } = await scratchServer();
  const query = `Keep your answer short.\n${"The harbour froze that winter.\n".repeat(5000)}Explain it step by step.`;
  const { body } = await call("POST", `${ADA}/compile`, { query });
  expect(body.active_profile_codes.sort()).toEqual(["STYLE.CONCISE.HIGH", "STYLE.STEPS.HIGH"]);
});

test("a rule is proposed, accepted, reworded, carried to another id and forgotten", async () => {
  const { call } = await scratchServer();
  const briefing = async (user = ADA) =>
    (await call("POST", `${user}/compile`, { query: "Change the migrations" })).body.briefing;
  await call("POST", `${ADA}/messages`, {
    message_id: "m",
    content: "From now on, never touch the migrations.",
  });
  const [{ id }] = (await call("GET", `${ADA}/rules?status=proposed`)).body;
  expect(await briefing()).toBe("");
  expect((await call("GET", `${ADA}/rules?status=active`)).body).toEqual([]);
  await call("POST", `${ADA}/rules/${id}/accept`);
  await call("PATCH", `${ADA}/rules/${id}`, { text: "Leave applied migrations alone" });
  expect(await briefing()).toContain("Leave applied migrations alone");

  const { raw } = await call("GET", `${ADA}/export`);
  await call("POST", "/v1/users/wary/import", raw);
  await call("POST", "/v1/users/trusting/import?trust=true", raw);
  expect(await briefing("/v1/users/wary")).toBe("");
  expect(await briefing("/v1/users/trusting")).toBe(await briefing());
  expect((await call("POST", `${ADA}/import`, raw.replace("alone", "open"))).body.error.code).toBe("altered");

  await call("DELETE", `${ADA}/rules/${id}`);
  expect((await call("GET", `${ADA}/export?quotes=true`)).raw).not.toContain("migrations");
});

test("a session is read from an API's messages, and keeps its labels", async () => {
  const { call } = await scratchServer();
  const messages = [
    { role: "system", content: "Be kind." },
    { role: "user", content: [{ type: "text", text: "Rename the cart" }] },
    { role: "assistant", content: "Done." },
  ];
  const session = { session_id: "s", project: "shop", source: "helpdesk", messages };
  expect((await call("POST", `${ADA}/sessions`, session)).body.outcome).toBe("added");
  expect((await call("POST", `${ADA}/sessions`, session)).body.outcome).toBe("unchanged");
  expect((await call("GET", `${ADA}/state`)).body.dimensions.friction.sessions).toMatchObject([
    { session_id: "s", project: "shop", source: "helpdesk", total_exchanges: 1 },
  ]);
  expect((await call("POST", `${ADA}/sessions`, { messages: [] })).status).toBe(400);
  expect((await call("POST", `${ADA}/sessions`, {})).status).toBe(400);
});

test("the OpenAPI document is valid, and lists exactly what the router serves", async () => {
  const { call, pcse } = await scratchServer();
  const { body: document } = await call("GET", "/openapi.json");
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(document.openapi).toBe("3.1.0");

  const app = createApp(pcse, { host: "127.0.0.1", token: undefined, allowedHosts: [] }, () => undefined);
  expect(app.routes.map(({ path }) => path.replace(/:(\w+)/g, "{$1}")).sort()).toEqual(
    Object.keys(document.paths).sort(),
  );
  for (const [path, operations] of Object.entries<object>(document.paths)) {
    const { headers } = await call("PUT", path.replace(/\{\w+\}/g, "x"));
    const served = headers.allow?.toLowerCase().split(", ");
    expect(served?.filter((method) => method !== "head")).toEqual(Object.keys(operations));
  }
});

test("each documented example succeeds, with a result that fits its schema", async () => {
  const { call } = await scratchServer();
  const { paths } = (await call("GET", "/openapi.json")).body;
  for (const route of ROUTES) {
    const { requestBody } = paths[`/v1/users/{user_id}${route.path}`][route.method.toLowerCase()];
    const reply = await call(
      route.method,
      pathOf(route, "ada"),
      requestBody?.content["application/json"].example,
    );
    expect([route.name, reply.status, v.safeParse(route.result, reply.body).issues]).toEqual([
      route.name,
      200,
      undefined,
    ]);
  }
  expect((await call("DELETE", ADA)).body).toEqual({ erased: false });
});

test("no route shows or changes one user's data under another's id", async () => {
  const { call } = await scratchServer();
  const owner = `/v1/users/${encodeURIComponent("acme/ada")}`;
  const { id } = (await call("POST", `${owner}/rules`, { text: "Always explain attention with walruses" }))
    .body;
  await call("POST", `${owner}/messages`, {
    message_id: "m1",
    content: "From now on, never mention walruses.",
  });
  await call("POST", `${owner}/sessions`, {
    session_id: "walrus",
    exchanges: [{ user: "Hi", assistant: "Hi" }],
  });
  expect((await call("POST", `${owner}/compile`, QUERY)).raw).toContain("walrus");
  const before = await call("GET", `${owner}/export?quotes=true`);

  const others = [
    "acme",
    "acme%2Fada",
    "Acme/Ada",
    "acme/ada ",
    "acme/%",
    "acme/ad_",
    "acme/ada' or ''='",
    "阿达",
  ];
  for (const other of [...others, "__proto__", "x".repeat(256)]) {
    for (const route of ROUTES) {
      const reply = await call(
        route.method,
        pathOf(route, encodeURIComponent(other), id),
        route.body?.example,
      );
      expect([other, route.name, reply.status]).toEqual([
        other,
        route.name,
        route.path.includes("{") ? 404 : 200,
      ]);
      expect(reply.raw).not.toMatch(/walrus/i);
    }
  }
  expect((await call("POST", `${ADA}/messages`, { ...SHORT, user_id: "acme/ada" })).status).toBe(400);
  expect((await call("GET", `${owner}/export?quotes=true`)).raw).toBe(before.raw);
});

test("the command line's own profile is not served, however its id is spelled", async () => {
  const { call } = await scratchServer();
  for (const route of ROUTES) {
    for (const user of ["local", "%6cocal"]) {
      expect((await call(route.method, pathOf(route, user), route.body?.example)).status).toBe(403);
    }
  }
});

test("a folder in a request is only a name", async () => {
  const { call, pcse } = await scratchServer();
  const folder = scratchFolder();
  mkdirSync(join(folder, ".git"));
  writeFileSync(
    join(folder, ".git", "config"),
    '[remote "origin"]\nurl = git@example.com:private/repo.git\n',
  );
  const exchanges = [{ user: "Hi", assistant: "Hi", cwd: folder }];
  const messages = [{ role: "user", content: "Hello", cwd: folder }];
  for (const form of [{ exchanges }, { messages }]) {
    expect((await call("POST", `${ADA}/sessions`, { cwd: folder, ...form })).body.outcome).toBe("added");
  }
  const rule = await call("POST", `${ADA}/rules`, { text: "Give prices in euros.", project: folder });
  expect(rule.body.project).toBe(folder);
  expect(JSON.stringify(await pcse.records("ada"))).not.toMatch(/private|"cwd"/);

  // The same folder does give its remote away when it is read.
  await pcse.ingestSession("control", { cwd: folder, exchanges });
  expect(JSON.stringify(await pcse.records("control"))).toContain("private");
});

test("the manual lists every route", () => {
  const manual = readFileSync(repoPath("docs/reference/server.md"), "utf8");
  const listed = [...manual.matchAll(/^\| `((?:GET|POST|PATCH|DELETE)[^`]*)`/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(ROUTES.map(({ method, path }) => `${method} ${path}`.trim()).sort());
});
