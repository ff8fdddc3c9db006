import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repoPath } from "../../../test/support/cli.ts";
import { fill, formsIn, leaks } from "../../../test/support/secret-forms.ts";
import { hasSecret, quote, redact } from "../src/redact.ts";

// Assembled here so that no scanner takes this file for a leak.
const noise = (length: number) => "q7Zk2Lw9Xb4Tn6Rv".repeat(20).slice(0, length);
const join = (...parts: string[]) => parts.join("");
const KEY = join("sk", "-", noise(24));
const UNKNOWN_VENDOR = join("SG", ".", noise(22), ".", noise(43));
const PEM = join("-----BEGIN RSA PRIV", `ATE KEY-----\n${noise(64)}\n${noise(64)}`);

test.each([
  ["use § for now", KEY],
  ["use § for now", join("sk", "-", "abc123def")],
  ["密钥用§吧", KEY],
  ["use §.", join("gh", "p_", noise(36))],
  ["id §", join("AK", "IA", noise(16).toUpperCase())],
  ["cookie §", join("ey", "J", noise(20), ".", noise(30), ".", noise(20))],
  ["mail with § please", UNKNOWN_VENDOR],
  ["mail with §.", UNKNOWN_VENDOR],
  ["key:\n§\nthanks", join(PEM, "\n-----END RSA PRIV", "ATE KEY-----")],
  ["cut short: §", PEM],
  [join("postgres:/", "/shop:§@db.example/shop"), "p@ss-word"],
  ["Authorization: Bearer §", noise(20)],
  ["Authorization: Basic §", noise(12)],
  ["curl -u kim:§ example.com", "hunter22"],
  ["mysql -u root -p§ shop", "hunter22"],
  ["export DB_PASSWORD=§", "swordfish"],
  ["AWS_SECRET_ACCESS_KEY=§", `${noise(20)}/${noise(19)}`],
  ['{"api_key": "§"}', noise(16)],
  ["my password is § so log in", "hunter2"],
  ["my password is §", "swordfish"],
  ["always log in with the password §, please", "Tr0ub4dor&3"],
  ["the password for the staging db is §", "Tr0ub4dor&3"],
  ['the passphrase is "§"', "correct horse battery"],
  ["password: §", "swordfish"],
  ["the token is § ok", "0123456789abcdef".repeat(2)],
  ["数据库密码是§，别忘了", "abc12345"],
  ["密码：§", "888888"],
  ["以后数据库密码都用 §", "Zx9!kLm2pQ"],
  ["密码统一改为§", "Zx9!kLm2pQ"],
  ["always log in with admin / §", "Passw0rd123!"],
  ["sign in as kim@example.com:§ first", "S3cr3tPw9"],
  ["账号 admin/§", "abc12345"],
  ['DB_PASS = "§"', "swordfish"],
  ["STRIPE_KEY: §", "9f8e7d6c".repeat(4)],
  ["here's the API key - §", "9f8e7d6c".repeat(4)],
  ["use this token §", "9f8e7d6c".repeat(5)],
  ["user: bob pass: §", "swordfish"],
  ["use § as the password", "swordfish"],
  ["password: §", `$${noise(10)}`],
  ["my password is §", `*${noise(10)}`],
  ["docker login -u bob -p § first", "swordfish"],
  ["redis-cli -a § ping", "swordfish"],
  ["echo § | sudo -S ls", "swordfish"],
  ["https://§@github.com/a/b", "9f8e7d6c".repeat(5)],
  [join("postgres:/", "/u:§@db/x"), "sword/fishes"],
  ["Cookie: sessionid=§", noise(32)],
  ["<password>§</password>", "swordfish"],
  ["CREATE USER bob IDENTIFIED BY '§'", "swordfish"],
  ["use bot 1234567890:§", noise(35)],
  ["try § instead", noise(12)],
])("redacts %j", async (frame, secret) => {
  const text = frame.replace("§", secret);
  expect(await redact(text)).toBe(frame.replace("§", "[redacted]"));
  expect(await hasSecret(text)).toBe(true);
  expect(await hasSecret(await redact(text))).toBe(false);
});

test.each([
  `revert ${"9fceb02d0a".repeat(4)}`,
  "session 123e4567-e89b-42d3-a456-426614174000",
  "open /srv/shop/src/features/checkout2/PaymentMethodSelector2.tsx",
  "the password is wrong, and the token is expired",
  "the password is required.",
  "Never log the password: it ends up in the logs",
  "password: string; token = response.accessToken",
  "API_KEY=$MY_KEY and max_tokens=4096",
  "use bearer authentication and the task-runner with sk-learn-style names",
  "https://example.com:8080/a@b and git@example.com:shop/cart.git",
  "see tokenizer_v2_large_cased, and the token src/auth2/token.ts",
  "密码不能为空",
  "the token bug came in with commit 9fceb02d, so see a1b2c3d.ts",
  "Always use claude-3-5-sonnet-20241022 or gpt-4o-mini with utf8mb4 on x86_64",
  "Hash the password with argon2id, sign tokens with ed25519, and use oauth2 for login",
  "call getElementsByTagNameNS, XMLHttpRequest2 and useK8sConfigV2 at 2026-03-01T10:15:00Z",
  "What is the password policy? Use bcrypt for the password hash",
  "docker run -u node -p 8080:80 shop, then npm i react@18.3.1",
  "/var/folders/5g/w6qvhr890pxfz9sg1l0d5c0r0000gn/T/shot.png",
  `sha256:${"9f8e7d6c".repeat(8)}`,
  "Wahrscheinlichkeitsrechnung, przepraszam, zhanghaoguanli",
  "log in with GitHub/Google, then see login src/auth2/form.tsx and login https://example.com/v2",
])("leaves %j readable", async (text) => {
  expect(await redact(text)).toBe(text);
});

test("lets few secrets through in any of many forms, and none that is long and random", async () => {
  const forms = formsIn(readFileSync(repoPath("fixtures/secret-forms.txt"), "utf8"));
  const leaked = [];
  for (const form of forms) {
    for (let seed = 0; seed < 10; seed++) {
      const { text, secrets } = fill(form, seed);
      if (leaks(await quote(text, 400), secrets)) leaked.push(form);
    }
  }
  expect(leaked.filter((form) => /\{[a-z][2-9]\d\}/.test(form))).toEqual([]);
  expect(leaked.length / (forms.length * 10)).toBeLessThan(0.03);
});

test("keeps the hashes in a program's data, but not its passwords", async () => {
  expect(await redact(noise(32), { keepsRandom: true })).toBe(noise(32));
  expect(await redact("pass: hunter22", { keepsRandom: true })).toBe("pass: [redacted]");
});

describe("quote", () => {
  test("is one plain line", async () => {
    expect(await quote(" \u001b[31mno,\u001b[0m\r\n\n  use\tpnpm \u202e")).toBe("no, use pnpm");
  });

  test("shows no part of a secret, wherever the cut falls", async () => {
    for (let max = 1; max < 50; max++)
      expect(await quote(`the one is ${KEY} ok then`, max)).not.toMatch(/sk-|q7/);
  });

  test("sees a secret that an escape splits", async () => {
    expect(await quote(`s\u001b[0m${KEY.slice(1)}`)).toBe("[redacted]");
  });

  test("shows the start of a long text that has no spaces", async () => {
    expect(await quote("长".repeat(100_000), 4)).toBe("长长长…");
  });

  test("keeps to its length, and splits no character", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "grapheme" }), fc.nat(12), async (text, max) => {
        const line = await quote(text, max);
        expect(line.length).toBeLessThanOrEqual(max);
        expect(() => encodeURIComponent(line)).not.toThrow();
      }),
    );
  });
});
