const PLEASE = /\bplease\b|请/i;

export default {
  name: "politeness",
  version: "1",
  score: (session) =>
    session.exchanges.map(({ user }) =>
      PLEASE.test(user) ? { score: 0, reason: "asked nicely" } : { score: 1, reason: "no please" },
    ),
};
