// What looks like a secret, or stands where one might, and is plainly something else.

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

const NAMED_AS_HASH =
  /(?:\b(?:commits?|sha-?\d*(?:sum)?|md5|hash|digest|checksum|rev|revert|cherry-pick|rebase|checkout|reset|bisect|head)|提交|哈希)[\W_]{0,4}(?:(?:is|id|at|to|of|hash)\W{1,3})?$/i;

/** Whether the words just before a place say that a hash follows. */
export const isNamedAsHash = (text: string, at: number): boolean =>
  NAMED_AS_HASH.test(text.slice(Math.max(0, at - 32), at));

const ROOTED_PATH =
  /^(?:(?:~|\.{1,2}|\$\w+|[A-Za-z]:)?[/\\]{1,2}\.?(?:[a-z_][a-z\d_.-]*|[A-Z][a-z]+)[/\\]|(?:~|\.{1,2})\/)/;
const RELATIVE_PATH = /^@?\.?[a-z_][a-z_.-]*\/(?:[\w.@[\]-]+\/)*(?:[a-z_.-]+\/|[\w.@-]+\.[a-z]{1,5}\b)/;
const FILE_NAME =
  /^[\w./\\@-]*\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|[ch](?:pp)?|cs|php|sh|sql|md|txt|log|csv|jsonl?|ya?ml|toml|xml|html?|s?css|vue|svg|png|jpe?g|gif|webp|pdf|zip|gz|pem|key|env|ini|conf|lock)(?::\d+)*$/;

export const isPath = (token: string): boolean =>
  ROOTED_PATH.test(token) || RELATIVE_PATH.test(token) || FILE_NAME.test(token);

/** `$NAME` is a variable, but `$Xk29fj` and `*Xk29fj` may be how a password starts. */
const PLACEHOLDER =
  /^(?:\$(?:[{(]|(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z_]+|[a-z_]+(?:[A-Z][a-z]+)*|\d)(?![\w!@#$%^&*]))|%(?:\w+%|s$|\(\w+\))|\{\{|[<{[(](?:[A-Za-z_ .-]*(?:[>}\])]|$))|[*•.…xX]{3,}\W*$|…)/;
const STAND_IN = /^(?:\W?redacted|your[-_]|process\.env|os\.(?:env|getenv)|env[.([])/i;
const NOT_A_VALUE = /^(?:true|false|null|nil|none|undefined|string|str|number|required|optional)\W*$/i;
const CODE = /^(?:https?:|[A-Za-z_]+(?:\??\.[A-Za-z_]+){1,8}[.!)]*$|[A-Za-z_.]+[([](?:$|[a-z_.]*[)\]]))/;
const PLAIN_WORD = /^[A-Za-z][a-z]*(?:[-'’/][a-z]+){0,4}[.:!?)]{0,3}$/;

export const isLiteral = (value: string): boolean =>
  !PLACEHOLDER.test(value) && !STAND_IN.test(value) && !NOT_A_VALUE.test(value);
export const isValue = (value: string): boolean => isLiteral(value) && !CODE.test(value) && !isPath(value);
export const isNoWord = (value: string): boolean => isValue(value) && !PLAIN_WORD.test(value);
