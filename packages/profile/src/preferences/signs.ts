// The patterns that remain beside the model, over normalised text. A configured keyword, a term or a fastText label may
// stand for a code that the model has never seen, so these read its context.
import { anyOf, containing } from "../patterns.ts";

/** The wish is for now only. These are few and certain, so they bind the model too. */
export const ONCE = containing(
  `(?<!not (?:just|only) )${anyOf(`this (?:one )?time, this once, just once, for once, for (?:right )?now, right now,
   (?<!from )today, tonight, this particular, for the (?:moment|time being|next (?:hour|few)), temporarily,
   as an exception, in this (?:case|instance),
   (?:for|on|in|just|only) (?:this|that|the next|your next) (?:one|question|answer|reply|response|message|task),
   (?:for|on|in) this (?:change|fix|pr|bug|ticket|request|session|chat|conversation|round), (?:just|only) for this`)}`,
  `(?<!不[只仅光]是?)${anyOf("这一?[次回], 本[次条题轮], 此次, 暂[时且], 临时, (?<!从)今天, 这道题, 这个(?:问题|任务), 仅此, 破例")}`,
);

export const STANDING = containing(
  `always, never, from (?:now|here) on, (?:going|moving) forward, in (?:the )?future, by default, in general, as a rule,
   generally, usually, every time, whenever, any ?more, no more, stop, quit, you (?:keep|tend),
   your (?:answers|replies|responses|explanations), (?:all|every|each) (?:answers?|repl(?:y|ies)|responses?),
   i(?:'d| would)? (?:\\w+ )?(?:prefer|value|(?<!(?:'d|would) )like|love|hate|dislike|enjoy|rather|can'?t stand)`,
  "以后, 今后, 往后, 从现在, 从今, 一律, 默认, 每[次回], 总是, 始终, 永远, 一直, 记住, 别再, 不要再, 我.?.?(?:喜欢|偏好|习惯|讨厌)",
);

const OTHERS =
  anyOf(`he, she, they, people, everyone, someone, boss, manager, colleague, coworker, team, friend, wife,
  husband, partner, kid, teacher, professor, student, client, customer, user, reader, reviewer, editor, author`);
const OPINING = anyOf(
  "prefer, like, love, want, hate, need, expect, insist, ask, say, said, tell, told, wrote, use",
);

/** Someone else's wish, a past one, an imagined one, or none at all. */
export const NOT_THEIRS = containing(
  `(?<!(?:to|for|with|like|as) (?:an? |the |my )?)${OTHERS}s? (?:[\\w']+ ){0,2}?${OPINING}(?:s|e?d)?, according to,
   (?<!(?:'m|am|get|not) )used to, back (?:in|when|then), when i was, years ago, if i (?:wanted|said|asked|were),
   suppose, imagine, don'?t (?:care|mind), either way`,
  `(?:[他她]们?|老板|领导|同事|朋友|老师|客户|用户|读者|别人|有些?人|大家).{0,4}(?:喜欢|偏好|希望|要求|说|讨厌|习惯|想要|用),
   以前, 曾经, 小时候, 假如, 假设, 据说, 听说, 无所谓`,
);
export const THEIRS_AGAIN =
  /^(?:but |so |and )?(?:i|now|these days|please)\b|^(?:但是?|不过|可是?|而)?(?:我|现在|请)/;

/** Two of them cancel out. */
export const NEGATOR = new RegExp(
  containing(
    `don'?t(?! (?:hesitate|be afraid)), not(?! just| only), never, no(?! matter), without, stop, quit, avoid, skip, drop,
     omit, forget, leave out, enough (?:with|of), less, fewer, too (?:much|many), hate, dislike, can'?t stand,
     (?:tired|sick) of, instead of, rather than`,
    `(?<!要)不要, 不[用必需想爱许准], 无需, 没必要, 不喜欢, 不希望, 而不是, (?<![特分区类级个识性告差])别(?!的), 勿, 少用,
     避免, 禁止, 去掉, 跳过, 讨厌, 反感, 受不了`,
  ),
  "g",
);

/** After the words: a poor opinion of what they name. */
export const SCORN = containing(
  `useless, pointless, unnecessary, annoy\\w*, distract\\w*, confus\\w+, awful, terrible, a waste,
   (?:don'?t|doesn'?t|never) (?:help|work), (?:not|isn'?t|aren'?t) (?:needed|necessary|helpful|useful|for me)`,
  "没用, 没必要, 多余, 太多, [很好真]烦, 就不[用要]了, 免了, 看不懂",
);

/** A request to make something, whose style is that thing's and not the assistant's. */
export const MAKING = containing(
  "(?:write|draft|compose|generate|create|build|design|implement) (?:me )?(?:an?|the|some|my|\\d+), translate, proofread",
  "(?:写|起草|生成|制作|设计|创建|实现)一?[个封篇份段首], 翻译, 润色",
);
